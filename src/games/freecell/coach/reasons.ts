import { firstOf, HORIZON, needsFirst, restsAnew, winsWithin, type Finder, type Goal } from '../../../coach/reasons.js';
import type { Reason } from '../../../coach/strategy.js';
import { buildsOn, type Card } from '../../../core/cards.js';
import type { Step } from '../../../core/engine.js';
import { cardsIn, HOME, isColumn, isHome, topOf } from '../../../core/position.js';
import { ENGINE } from '../engine/engine.js';
import { sourcesOf, type Position } from '../engine/position.js';
import { goesHomeByItself } from '../engine/rules.js';
import type { OwnKey } from '../texts/en.js';

/**
 * The reasons, by their keys. A key that ends in `Later` is for an `n` above 1.
 *
 *   wins        The line ends with move `n`.
 *   frees       `card` lay under the moved cards, and is first uncovered by move `n`. It is home within the horizon;
 *               if `n` is 1, at once.
 *   empties     The column that the move leaves is first empty after move `n`.
 *   goesHome    `card` is not moved, nor uncovered, but goes home by itself after the move, and could not before.
 *   makesPlace  `card` had no card to lie on. Move `n` lays it on one that this move carried or uncovered.
 *   reaches     The move uncovers `card`, which the line moves or builds on within the horizon.
 *   clearsCell  The move takes a card out of a cell, and puts none in one.
 */
type Find = Finder<Position, OwnKey>;

const NEAR_WIN = 2;

/** The cards that the first move leaves in its column, the nearest first. */
const beneath = (position: Position, { move }: Step): Card[] =>
  isColumn(move.from) ? cardsIn(position, move.from).slice(0, -move.count).reverse() : [];

const freesNow: Find = (position, [first]) => {
  const card = beneath(position, first).at(0);
  return card && isHome(first.position, card) ? { key: 'frees', n: 1, card } : undefined;
};

const sendsAnother: Find = (position, [first]) => {
  // On a fresh table an ace may be waiting for any move at all.
  const tops = sourcesOf(position).flatMap((pile) => topOf(position, pile) ?? []);
  if (tops.some((card) => goesHomeByItself(position, card))) return undefined;
  const card = first.auto.find((each) => !first.cards.includes(each) && !beneath(position, first).includes(each));
  return card && { key: 'goesHome', n: 1, card };
};

/** What digging on in the column brings first. A card that travels on in a run is not being dug out. */
const digs: Find = (position, line) => {
  const { from } = line[0].move;
  if (!isColumn(from)) return undefined;
  const last = line[line.length - 1].position;
  const wanted = beneath(position, line[0])
    .slice(1)
    .find((card) => isHome(last, card));
  for (const [index, { position: later }] of line.entries()) {
    const isOut = wanted && (topOf(later, from) === wanted || isHome(later, wanted));
    if (isOut) return index ? { key: 'freesLater', n: index + 1, card: wanted } : undefined;
    if (!topOf(later, from)) return { key: index ? 'emptiesLater' : 'empties', n: index + 1, column: from };
    if (wanted && !cardsIn(later, from).includes(wanted)) return undefined;
  }
  return undefined;
};

/** The card that a later move of the line lands on. */
function baseOf(line: readonly Step[], index: number): Card | undefined {
  const { to } = line[index].move;
  return to === HOME ? undefined : topOf(line[index - 1].position, to);
}

const makesPlace: Find = (position, line) => {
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
  return index < 0 ? undefined : { key: 'makesPlace', n: index + 1, card: line[index].cards[0] };
};

const reaches: Find = (position, line) => {
  const card = beneath(position, line[0]).at(0);
  const isUsed =
    card && line.some(({ cards, auto }, at) => at > 0 && [...cards, ...auto, baseOf(line, at)].includes(card));
  return isUsed ? { key: 'reaches', n: 1, card } : undefined;
};

const clearsCell: Find = (_, [{ move }]) =>
  !isColumn(move.from) && (move.to === HOME || isColumn(move.to)) ? { key: 'clearsCell', n: 1 } : undefined;

/** Keeps a reason only if its goal is owed to the move. */
const owed =
  (find: Find, goalOf: (start: Position, reason: Reason, from: string) => Goal): Find =>
  (position, line) => {
    const reason = find(position, line);
    const goal = reason && goalOf(position, reason, line[0].move.from);
    const way = line.slice(0, reason?.n);
    return goal?.(way[way.length - 1].position) && needsFirst(ENGINE, position, way, goal) ? reason : undefined;
  };

const withinHorizon = firstOf([
  freesNow,
  sendsAnother,
  owed(
    digs,
    (_, { card }, from) =>
      (later) =>
        topOf(later, from) === card || Boolean(card && isHome(later, card)),
  ),
  owed(makesPlace, (start, { card }) => restsAnew(start, card as Card)),
  reaches,
  clearsCell,
]);

/** Reads the purpose of a winning line's first move from what the line does next. */
export const reasonOf: Find = (position, line) =>
  winsWithin(ENGINE, NEAR_WIN)(position, line) ?? withinHorizon(position, line.slice(0, HORIZON));
