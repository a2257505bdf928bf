import { type Card, isRed, rankOf, suitOf, SUITS } from '../../../core/cards.js';
import type { Step } from '../../../core/engine.js';
import { History } from '../../../core/history.js';
import { cardsOf, hiddenCount, HOME, STOCK, WASTE } from '../../../core/position.js';
import { playOut } from './play-out.js';
import type { Move, Position } from './position.js';
import { legalMoves, step, stockMove } from './rules.js';
import { score } from './score.js';

/** The moves to the foundations, the lowest card's first. */
const movesHome = (position: Position): Move[] =>
  legalMoves(position)
    .filter(({ to }) => to === HOME)
    .sort((a, b) => rankOf(cardsOf(position, a)[0]) - rankOf(cardsOf(position, b)[0]));

/** Blake and Gent's rule: at most 2 above both foundations of the other colour, and 3 above the other of its own. */
const isSafe = ({ foundations }: Position, card: Card): boolean =>
  SUITS.every(
    (suit) => suit === suitOf(card) || rankOf(card) <= foundations[suit] + (isRed(`A${suit}`) === isRed(card) ? 3 : 2),
  );

/** A move home that cannot spoil a win. In draw 3, taking a card from the waste changes which others come up. */
export const safeMove = (position: Position): Move | undefined =>
  movesHome(position).find(
    (move) => (move.from !== WASTE || position.draw === 1) && isSafe(position, cardsOf(position, move)[0]),
  );

const homeOrStock = (position: Position): Move | undefined => movesHome(position).at(0) ?? stockMove(position);

/** The moves that win by only sending cards home and turning the stock, once no column has a face-down card. */
export const finishingLine = (start: Position): Move[] | undefined =>
  hiddenCount(start) ? undefined : playOut(start, homeOrStock);

/** A card of the waste that cannot go home goes on a column, where it does not wait for another pass. */
const building = (position: Position): Move | undefined =>
  movesHome(position).at(0) ?? legalMoves(position).find(({ from }) => from === WASTE) ?? stockMove(position);

export interface Finish {
  readonly moves: readonly Move[];
  /** The points that turning the waste over takes off the score. */
  readonly cost: number;
}

/** The better way to finish a game that has come so far, if it has a `finishingLine`. */
export function bestFinish(start: Position, played: readonly Step<Position>[]): Finish | undefined {
  const position = played.at(-1)?.position ?? start;
  const plain = finishingLine(position);
  if (!plain?.length) return undefined;
  const finishes = [plain, playOut(position, building) ?? plain].map((moves) => {
    const steps = [...played, ...new History({ step }, position, moves).steps];
    const scoreAt = (count: number): number => score(start, steps.slice(0, played.length + count));
    const cost = moves.reduce((sum, { to }, at) => (to === STOCK ? sum + scoreAt(at) - scoreAt(at + 1) : sum), 0);
    return { moves, cost, total: scoreAt(moves.length) };
  });
  return finishes.sort((a, b) => b.total - a.total)[0];
}
