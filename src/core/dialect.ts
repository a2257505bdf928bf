import type { Board, Move, Position } from './position.js';

/** How a state string holds a board and moves. A board takes letters, `0` and `1`; a move, letters and digits. */
export interface Packing {
  /** What stands before the version. */
  readonly prefix: string;
  readonly moveLength: number;
  packMove(this: void, move: Move): string;
  unpackMove(this: void, text: string): Move;
  packBoard(this: void, board: Board): string;
  unpackBoard(this: void, text: string): Board;
}

/** How moves are written for people. */
export interface Notation<P extends Position = Position, M extends Move = Move> {
  /** Throws a `FreecellError` that names the first move that is unknown or illegal. */
  parseMoves(start: P, text: string): M[];
  formatMoves(start: P, moves: readonly M[]): string;
  /** The moves, if any, among what follows the deal's number in a heading. */
  movesInHeading(rest: string): string;
  /** If the lines are what a solver printed: those of its first board, and the index of its first move's. */
  splitPrintout?(lines: readonly string[]): { board: string[]; first: number } | undefined;
}

/** The texts of a game that has conventions of its own, in place of those in `formats`. */
export interface Dialect<P extends Position = Position, M extends Move = Move> {
  readonly packing: Packing;
  readonly notation: Notation<P, M>;
  /** A board with no word of its variant. */
  formatBoard(position: P): string;
  /** What names a variant in a text. Nothing for the usual one, which then goes without saying. */
  noteOf(variant: number): string | undefined;
}
