import { type Card, rankOf, RANKS, type Suit } from '../../../core/cards.js';
import { checkPosition, type Position } from './position.js';

const FOUNDATION_ORDER = ['H', 'C', 'D', 'S'] as const;
const PRINTED =
  /^(?:Foundations:((?: [CDHS]-[0A2-9TJQK]){0,4})\n)?(?:Freecells:((?: -| \w\w){0,4})\n)?((?:(?::|\w\w)(?: \w\w){0,52}\n){8})$/;

/** Writes a board in fc-solve's format. */
export function formatBoard({ columns, cells, foundations }: Position): string {
  const lines = [
    ['Foundations:', ...FOUNDATION_ORDER.map((suit) => `${suit}-${RANKS[foundations[suit] - 1] ?? 0}`)],
    ['Freecells:', ...cells.map((card) => card ?? '-')],
    ...columns.map((cards) => [':', ...cards]),
  ];
  return lines.map((words) => `${words.join(' ')}\n`).join('');
}

/**
 * Reads a sound board in the form that `formatBoard` writes, and gives nothing for any other text. The element tries
 * this first, which keeps `parseBoard` and its messages out of the first download.
 */
export function readPrintedBoard(text: string, cellCount: number): Position | undefined {
  const [, homes = '', held = '', piles = ''] = PRINTED.exec(`${text.trim()}\n`) ?? [];
  const cardsOn = (line: string): Card[] => (line.match(/\w\w|-/g) ?? []) as Card[];
  const rankHome = (suit: Suit): number => rankOf((homes.split(`${suit}-`)[1] ?? '0') as Card);
  const slots = cardsOn(held);
  const position = {
    columns: piles.split('\n', 8).map(cardsOn),
    cells: Array.from({ length: cellCount }, (_, index) => (slots[index]?.[1] ? slots[index] : null)),
    foundations: { C: rankHome('C'), D: rankHome('D'), H: rankHome('H'), S: rankHome('S') },
  };
  try {
    checkPosition(position);
    return position;
  } catch {
    return undefined;
  }
}
