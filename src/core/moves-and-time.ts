/** How well a game was won. */
export interface MovesAndTime {
  readonly moveCount: number;
  /** In milliseconds. */
  readonly elapsed: number;
  readonly assisted?: boolean;
}
