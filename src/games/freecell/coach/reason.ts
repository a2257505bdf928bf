import { buildsOn, type Card } from '../../../core/cards.js';
import { cardsIn, type Column, HOME, isColumn, isHome, type Position, sourcesOf, topOf } from '../engine/position.js';
import { goesHomeByItself, type Step } from '../engine/rules.js';

/**
 * What the first move of a winning line is for. `moves` counts along the line, and the move itself is 1.
 *
 *   wins        The line ends with move `moves`.
 *   frees       `card` lay under the moved cards, and is first uncovered by move `moves`. It is home within the horizon;
 *               if `moves` is 1, at once.
 *   empties     The column that the move leaves is first empty after move `moves`.
 *   goesHome    `card` is not moved, nor uncovered, but goes home by itself after the move, and could not before.
 *   makesPlace  `card` had no card to lie on. Move `moves` lays it on one that this move carried or uncovered.
 *   reaches     The move uncovers `card`, which the line moves or builds on within the horizon.
 *   clearsCell  The move takes a card out of a cell, and puts none in one.
 */
export interface Reason {
  readonly kind: 'wins' | 'frees' | 'empties' | 'goesHome' | 'makesPlace' | 'reaches' | 'clearsCell';
  readonly moves: number;
  readonly card?: Card;
  readonly column?: Column;
}

/** How many moves ahead a player can be expected to follow a reason. */
export const HORIZON = 5;
const NEAR_WIN = 2;

/** Gives the reason of one kind, if it holds. The line is cut at the horizon. */
type Finder = (position: Position, line: readonly Step[]) => Reason | undefined;

/** The cards that the first move leaves in its column, the nearest first. */
const beneath = (position: Position, { move }: Step): Card[] =>
  isColumn(move.from) ? cardsIn(position, move.from).slice(0, -move.count).reverse() : [];

const freesNow: Finder = (position, [first]) => {
  const card = beneath(position, first).at(0);
  return card && isHome(first.position, card) ? { kind: 'frees', moves: 1, card } : undefined;
};

const sendsAnother: Finder = (position, [first]) => {
  // On a fresh table an ace may be waiting for any move at all.
  const tops = sourcesOf(position).flatMap((pile) => topOf(position, pile) ?? []);
  if (tops.some((card) => goesHomeByItself(position, card))) return undefined;
  const card = first.auto.find((each) => !first.cards.includes(each) && !beneath(position, first).includes(each));
  return card && { kind: 'goesHome', moves: 1, card };
};

/** What digging on in the column brings first. A card that travels on in a run is not being dug out. */
const digs: Finder = (position, line) => {
  const { from } = line[0].move;
  if (!isColumn(from)) return undefined;
  const last = line[line.length - 1].position;
  const wanted = beneath(position, line[0])
    .slice(1)
    .find((card) => isHome(last, card));
  for (const [index, { position: later }] of line.entries()) {
    const isOut = wanted && (topOf(later, from) === wanted || isHome(later, wanted));
    if (isOut) return index ? { kind: 'frees', moves: index + 1, card: wanted } : undefined;
    if (!topOf(later, from)) return { kind: 'empties', moves: index + 1, column: from };
    if (wanted && !cardsIn(later, from).includes(wanted)) return undefined;
  }
  return undefined;
};

/** The card that a later move of the line lands on. */
function baseOf(line: readonly Step[], index: number): Card | undefined {
  const { to } = line[index].move;
  return to === HOME ? undefined : topOf(line[index - 1].position, to);
}

const makesPlace: Finder = (position, line) => {
  const [first] = line;
  const { from, to } = first.move;
  // A card that was on top of a column was a base already.
  const carried = !isColumn(from) && to !== HOME && isColumn(to) ? first.cards[0] : undefined;
  const bases = [beneath(position, first).at(0), carried].filter(Boolean);
  const hadBase = (card: Card): boolean =>
    position.columns.some((cards) =>
      cards.some((base, at) => buildsOn(card, base) && [undefined, card].includes(cards[at + 1])),
    );
  const index = line.findIndex(
    ({ cards: [card] }, at) =>
      at > 0 && bases.includes(baseOf(line, at)) && !first.cards.includes(card) && !hadBase(card),
  );
  return index < 0 ? undefined : { kind: 'makesPlace', moves: index + 1, card: line[index].cards[0] };
};

const reaches: Finder = (position, line) => {
  const card = beneath(position, line[0]).at(0);
  const isUsed =
    card && line.some(({ cards, auto }, at) => at > 0 && [...cards, ...auto, baseOf(line, at)].includes(card));
  return isUsed ? { kind: 'reaches', moves: 1, card } : undefined;
};

const clearsCell: Finder = (_, [{ move }]) =>
  !isColumn(move.from) && (move.to === HOME || isColumn(move.to)) ? { kind: 'clearsCell', moves: 1 } : undefined;

const FINDERS = [freesNow, sendsAnother, digs, makesPlace, reaches, clearsCell];

/** Reads the purpose of a winning line's first move from what the line does next. Nothing if there is none to see. */
export function reasonOf(position: Position, line: readonly Step[]): Reason | undefined {
  if (line.length <= NEAR_WIN) return { kind: 'wins', moves: line.length };
  return FINDERS.map((find) => find(position, line.slice(0, HORIZON))).find(Boolean);
}
