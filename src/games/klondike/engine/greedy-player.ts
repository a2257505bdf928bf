import { KING, rankOf } from '../../../core/cards.js';
import { cardsIn, cardsOf, hiddenIn, HOME, isFoundation, STOCK, unorderedKey, WASTE } from '../../../core/position.js';
import { dealOf } from './deal.js';
import { playOut } from './play-out.js';
import type { Move, Position } from './position.js';
import { legalMoves, play } from './rules.js';

/*
 * A greedy player, which sees only the face-up cards and never takes a move back. The daily deals are those that
 * it wins, so any change to this file, to `playOut` or to the order of `legalMoves` changes them. A test holds
 * them fixed.
 */

const WORTH = { lowCardHome: 40, turnsCard: 20, fromWaste: 4, home: 3, emptiesColumn: 2, stock: 1, none: 0 };
const LOW_RANK = 2;

/** Random and daily deals are taken from so many. */
export const DEALS_IN_USE = 1_000_000;
/** Shares no factor with DEALS_IN_USE. */
const DAILY_STRIDE = 618_031;

/** How much the player likes a legal move. It never makes one that is worth nothing. */
function worthOf(position: Position, move: Move): number {
  const { from, to, count } = move;
  if (from === STOCK || to === STOCK) return WORTH.stock;
  if (isFoundation(from)) return WORTH.none;
  const rank = rankOf(cardsOf(position, move)[0]);
  const hidden = hiddenIn(position, from);
  const left = cardsIn(position, from).length - count;
  if (to === HOME && rank <= LOW_RANK) return WORTH.lowCardHome;
  if (hidden && left === hidden) return WORTH.turnsCard + hidden;
  if (to === HOME) return WORTH.home;
  if (from === WASTE) return WORTH.fromWaste;
  return left || rank === KING ? WORTH.none : WORTH.emptiesColumn;
}

/** The first of the moves that the player likes best. */
function likeliest(position: Position, moves: readonly Move[]): Move | undefined {
  const worths = moves.map((move) => worthOf(position, move));
  return moves[worths.indexOf(Math.max(WORTH.stock, ...worths))];
}

/** The player's move, among those that lead to none of the `seen` positions. */
export function usefulMove(position: Position, seen: readonly Position[]): Move | undefined {
  const known = new Set([position, ...seen].map(unorderedKey));
  return likeliest(
    position,
    legalMoves(position).filter((move) => !known.has(unorderedKey(play(position, move)))),
  );
}

export const isWonGreedily = (start: Position): boolean =>
  playOut(start, (position) => likeliest(position, legalMoves(position))) !== undefined;

/** The first deal that the player wins, counting on from an index. */
export function firstWon(index: number, draw: number): number {
  while (!isWonGreedily(dealOf((index % DEALS_IN_USE) + 1, draw))) index++;
  return (index % DEALS_IN_USE) + 1;
}

/** A calendar asks for the same days again and again. */
const dailyDeals: Record<string, number> = {};

export const dailyDeal = (day: number, draw: number): number =>
  (dailyDeals[`${day} ${draw}`] ??= firstWon(Math.abs(day * DAILY_STRIDE), draw));
