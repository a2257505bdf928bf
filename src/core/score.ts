/** How well a game was won. */
export interface Score {
  readonly moveCount: number;
  /** In milliseconds. */
  readonly elapsed: number;
  readonly assisted?: boolean;
}
