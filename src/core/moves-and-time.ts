/** The moves and time of a win, by which two wins are compared. */
export interface MovesAndTime {
  readonly moveCount: number;
  /** In milliseconds. */
  readonly elapsed: number;
  readonly assisted?: boolean;
}
