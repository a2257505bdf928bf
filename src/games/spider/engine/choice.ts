import { type Card, rankOf } from '../../../core/cards.js';
import { cardsIn, hiddenCount, hiddenIn, isColumn, STOCK, topOf } from '../../../core/position.js';
import { fitsOn, joins, keyOf, type Move, type Position } from './position.js';
import { legalMoves, liftable, play } from './rules.js';

/* Choices that go only by the face-up cards. */

const WORTH = { space: 1, otherSuit: 2, sameSuit: 4, deal: 0.5, filling: 0.2 };

/** How good a place a legal move's column is: the same suit, by the length of its run; another suit; an empty column. */
export function worthOfPlace(position: Position, { from, to, count }: Move): number {
  const cards = cardsIn(position, from);
  const base = topOf(position, to);
  if (!base) return cards.length > count ? WORTH.space : 0;
  return joins(cards.at(-count) as Card, base) ? WORTH.sameSuit + liftable(position, to) / 16 : WORTH.otherSuit;
}

/** How much a legal move seems to help: its new place less its old one, and more if it turns a card or empties a column. */
function worthOfMove(position: Position, move: Move): number {
  const { from, to, count } = move;
  if (from === STOCK) return WORTH.deal;
  const cards = cardsIn(position, from);
  const left = cards.length - count;
  const head = cards[left];
  const opens = left === hiddenIn(position, from);
  const old = opens
    ? 0
    : joins(head, cards[left - 1])
      ? WORTH.sameSuit + 1
      : fitsOn(head, cards[left - 1])
        ? WORTH.otherSuit
        : 0;
  const place = worthOfPlace(position, move);
  if (place > old) return place - old + Number(opens) + rankOf(head) / 16;
  // A run may have to be split only to fill a column before a deal.
  return left && position.stock.length && !topOf(position, to) ? WORTH.filling / count : 0;
}

const spacesIn = ({ columns }: Position): number => columns.filter((cards) => !cards.length).length;

/** The most useful-looking move that leads to none of the `seen` positions, the last of which is the present one. */
export function usefulMove(position: Position, seen: readonly Position[]): Move | undefined {
  const known = new Set(seen.map(keyOf));
  const before = seen.at(-2) ?? position;
  // Once columns are being filled for a deal, none is emptied again.
  const isFilling =
    position.stock.length > 0 && spacesIn(position) < spacesIn(before) && hiddenCount(position) === hiddenCount(before);
  return legalMoves(position)
    .filter(
      (move) =>
        worthOfMove(position, move) &&
        !(isFilling && isColumn(move.from) && move.count === cardsIn(position, move.from).length),
    )
    .sort((a, b) => worthOfMove(position, b) - worthOfMove(position, a))
    .find((move) => !known.has(keyOf(play(position, move))));
}
