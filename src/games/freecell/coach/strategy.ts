import type { Strategy } from '../../../coach/strategy.js';
import { cardsOf, cellsOf, COLUMNS, type Grip, HOME, isColumn, keyOf, locate, topOf } from '../engine/position.js';
import type { Move, Position } from '../engine/position.js';
import { isWon, step } from '../engine/rules.js';
import type { solve as solver } from '../solver/index.js';
import { findDeal } from './difficulty.js';

/** Goes by the cards, so that a move still holds if the player used another free cell or empty column. */
function carry(move: Move, from: Position, to: Position): Move {
  const grip = locate(to, cardsOf(from, move)[0]) as Grip;
  if (move.to === HOME) return { ...grip, to: HOME };
  const base = topOf(from, move.to);
  const piles = [move.to, ...(isColumn(move.to) ? COLUMNS : cellsOf(to))];
  return { ...grip, to: piles.find((pile) => topOf(to, pile) === base) ?? move.to };
}

/** The solver is handed in, so that it and the coach can be downloaded side by side. */
export const strategyWith = (solve: typeof solver): Strategy<Position> => ({
  solve,
  step,
  isWon,
  keyOf,
  carry,
  findDeal: (order, draw, signal) => findDeal(order, draw, solve, signal),
});
