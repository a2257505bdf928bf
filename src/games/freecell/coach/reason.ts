import type { Card } from '../../../core/cards.js';
import { cardsIn, type Column, HOME, isColumn, isHome, type Position, topOf } from '../engine/position.js';
import type { Step } from '../engine/rules.js';

/** What a move is for. `moves` counts from the move itself, which is 1. */
export interface Reason {
  readonly kind: 'wins' | 'frees' | 'empties' | 'goesHome' | 'makesPlace' | 'clearsCell' | 'reaches';
  readonly moves: number;
  /** The card that it is all about. */
  readonly card?: Card;
  readonly column?: Column;
}

/** How many moves ahead a player can be expected to follow a reason. */
const HORIZON = 5;
const NEAR_WIN = 2;

/** What digging in a column brings first: a buried card goes home, or the column is empty. */
function rewardOfDigging(position: Position, column: Column, line: readonly Step[]): Reason | undefined {
  const buried = cardsIn(position, column).slice(0, -line[0].move.count).reverse();
  for (const [index, { position: later }] of line.entries()) {
    const card = buried.find((each) => isHome(later, each));
    if (card) return { kind: 'frees', moves: index + 1, card };
    if (!topOf(later, column)) return { kind: 'empties', moves: index + 1, column };
  }
  return undefined;
}

/** The first card that the line lays on one which the move uncovered, or carried to a column. */
function placeMade([first, ...rest]: readonly Step[]): Reason | undefined {
  const { from, to } = first.move;
  const bases = [topOf(first.position, from), first.cards.at(-1)].filter(Boolean);
  let before = first.position;
  for (const [index, { move, cards, position }] of rest.entries()) {
    const isOnBase = move.to !== HOME && [from, to].includes(move.to) && bases.includes(topOf(before, move.to));
    if (isOnBase) return { kind: 'makesPlace', moves: index + 2, card: cards[0] };
    before = position;
  }
  return undefined;
}

/** Reads the purpose of the first move of a winning line from what the line does next. */
export function reasonOf(position: Position, line: readonly Step[]): Reason {
  if (line.length <= NEAR_WIN) return { kind: 'wins', moves: line.length };
  const ahead = line.slice(0, HORIZON);
  const [{ move, cards, position: next }] = line;
  const reward = isColumn(move.from) ? rewardOfDigging(position, move.from, ahead) : undefined;
  if (reward) return reward;
  if (move.to === HOME) return { kind: 'goesHome', moves: 1, card: cards[0] };
  const fallback: Reason = isColumn(move.from)
    ? { kind: 'reaches', moves: 1, card: topOf(next, move.from) }
    : { kind: 'clearsCell', moves: 1 };
  return placeMade(ahead) ?? fallback;
}
