import type { Score } from './link.js';
import type { Line, Move, Origin } from './rules.js';

export interface GameText<Position = unknown> extends Line<Position> {
  /** True if the moves are a game to go on with, false if they are a solution to step through. */
  readonly played: boolean;
  /** The score to beat, from a link. */
  readonly score?: Score;
}

/** A game's texts for import and export. */
export interface Formats<Position = unknown> {
  /** Moves with no start of their own are for `present`. */
  parseGame(text: string, present: Origin<Position>, variant?: number): GameText<Position>;
  /** The variant that `parseGame` takes a text to be for, unless it is given another. */
  variantIn(text: string, present: Origin<Position>): number;
  /** A board that reads back with its variant. */
  formatPosition(position: Position): string;
  formatGame(origin: Origin<Position>, moves: readonly Move[]): string;
}
