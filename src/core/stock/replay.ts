import { History } from '../history.js';
import { readingState } from '../state-text.js';
import type { Move } from '../rules.js';
import type { Dealt } from './columns.js';
import type { StockGame, StockStep } from './game.js';
import { parseState } from './state.js';

export interface Replayed<Position, Each> {
  readonly deal: number | null;
  readonly position: Position;
  readonly moves: Each[];
  readonly won: boolean;
  readonly score: number;
}

/** Plays a `state` string from its start. Throws unless every move is legal. */
export function replayState<Position extends Dealt, Each extends Move>(
  game: StockGame<Position, Each>,
  state: string,
): Replayed<Position, Each> {
  const { origin, moves } = parseState(game, state);
  const { position, steps } = readingState(() => new History(game, origin.start, moves));
  const score = game.score(steps as StockStep<Position, Each>[]);
  return { deal: origin.deal, position, moves: moves as Each[], won: game.isWon(position), score };
}

export const wins = <Position extends Dealt>(
  game: StockGame<Position>,
  start: Position,
  moves: readonly Move[],
): boolean => game.isWon(new History(game, start, moves).position);
