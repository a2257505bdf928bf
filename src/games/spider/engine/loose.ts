import { type Card, cardOf, KING, rankOf, suitOf, SUITS, upTo } from '../../../core/cards.js';
import type { StepwiseSearch } from '../../../core/dead-end.js';
import { fitsOn, joins, type Position } from './position.js';

/*
 * The loose game is an easier Spider with far fewer positions, for when no row is left to deal. Each column has a fixed
 * part, which ends with the deepest card of its last run: the column's root. All other cards are loose. They may be
 * rearranged at will, whatever their suits, as long as each lies on a card one rank higher or in an empty column.
 *
 * A move of the loose game frees a root, or removes a finished run. Every real move is either such a move or only
 * rearranges loose cards. So what cannot be done in the loose game cannot be done in the real one.
 */

interface Loose {
  /** For each column, how many of its cards are fixed. */
  readonly fixed: readonly number[];
  readonly cards: readonly Card[];
  /** The suits of the runs that it has finished. */
  readonly finished: string;
}

const MOST_POSITIONS = 20_000;

/** The cards less one of each of some `others`. Undefined if one of those is not among them. */
function without(cards: readonly Card[], others: readonly Card[]): Card[] | undefined {
  if (!others.every((card) => cards.includes(card))) return undefined;
  const taken = others.map((card) => cards.indexOf(card));
  return cards.filter((_, index) => !taken.includes(index));
}

/** Cuts a column's fixed part down to `length` cards, and then to its root. The cards on that root become loose. */
function uncover({ columns, hidden }: Position, loose: Loose, column: number, length: number): Loose {
  const all = columns[column];
  let left = length;
  while (left === 1 || (left > hidden[column] + 1 && joins(all[left - 1], all[left - 2]))) left--;
  const fixed = loose.fixed.map((each, at) => (at === column ? left : each));
  return { ...loose, fixed, cards: [...loose.cards, ...all.slice(left, length)] };
}

/** How many empty columns it takes to place some cards, and a `moved` one that nothing may lie on, given some roots. */
function columnsNeeded(cards: readonly Card[], roots: readonly Card[], moved?: Card): number {
  const unplaced = Array<number>(KING + 1).fill(0);
  for (const card of cards) unplaced[rankOf(card)]++;
  for (const base of cards) unplaced[rankOf(base) - 1]--;
  for (const base of roots) unplaced[rankOf(base) - 1]--;
  if (moved) unplaced[rankOf(moved)]++;
  return unplaced.reduce((sum, count) => sum + Math.max(count, 0), 0);
}

/** Whether a root can move, alone or with some cards of its suit on it, while all other loose cards have places. */
function canFree(root: Card, cards: readonly Card[], otherRoots: readonly Card[], emptyColumns: number): boolean {
  let rest: readonly Card[] | undefined = cards;
  for (let rank = rankOf(root) - 1; rest; rank--) {
    if (columnsNeeded(rest, otherRoots, root) <= emptyColumns) return true;
    rest = rank ? without(rest, [cardOf(rank, suitOf(root))]) : undefined;
  }
  return false;
}

function nextPositions(start: Position, loose: Loose): Loose[] {
  const { fixed, cards } = loose;
  const roots = fixed.map((length, column): Card | undefined => start.columns[column][length - 1]);
  const rootsBut = (column: number): Card[] => roots.filter((root, at): root is Card => Boolean(root) && at !== column);
  const emptyColumns = fixed.filter((length) => !length).length;
  const finishing = (rest: Card[], suit: string): Loose => ({ fixed, cards: rest, finished: loose.finished + suit });
  const next: Loose[] = [];
  for (const [column, root] of roots.entries()) {
    if (!root) continue;
    const beneath = fixed[column] - 1;
    if (canFree(root, cards, rootsBut(column), emptyColumns)) {
      const freed = uncover(start, { ...loose, cards: [...cards, root] }, column, beneath);
      // A root that lay on a fitting card may go back there, so freeing it gives nothing up. No other move need be tried.
      if (beneath > start.hidden[column] && fitsOn(root, start.columns[column][beneath - 1])) return [freed];
      next.push(freed);
    }
    const rest = rankOf(root) === KING && without(cards, upTo(KING - 1, suitOf(root)));
    if (rest && columnsNeeded(rest, rootsBut(column)) <= emptyColumns)
      next.push(uncover(start, finishing(rest, suitOf(root)), column, beneath));
  }
  for (const suit of SUITS) {
    const rest = without(cards, upTo(KING, suit));
    if (rest && columnsNeeded(rest, rootsBut(-1)) < emptyColumns) next.push(finishing(rest, suit));
  }
  return next;
}

/** Gives true if the loose game proves that no `win` can be had, or no `gain`: a card turned or a run finished. */
export function* isOutOfReach(start: Position, goal: 'win' | 'gain'): StepwiseSearch {
  if (start.stock.length) return false;
  const isGoal = ({ fixed, finished }: Loose): boolean =>
    goal === 'win'
      ? fixed.every((length) => !length)
      : Boolean(finished) || fixed.some((length, column) => start.hidden[column] >= Math.max(length, 1));
  const whole: Loose = { fixed: start.columns.map(({ length }) => length), cards: [], finished: '' };
  const open = [whole.fixed.reduce((loose, length, column) => uncover(start, loose, column, length), whole)];
  const seen = new Set<string>();
  for (let loose; (loose = open.pop()); yield) {
    if (isGoal(loose) || seen.size > MOST_POSITIONS) return false;
    for (const next of nextPositions(start, loose)) {
      const key = String.fromCharCode(...next.fixed) + [...next.finished].sort().join('');
      if (seen.size < seen.add(key).size) open.push(next);
    }
  }
  return true;
}
