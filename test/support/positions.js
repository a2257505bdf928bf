/* Positions written by hand. It has no imports, so that tests in Node and in the browser can share it. */

export const RANKS = 'A23456789TJQK';
export const DECK = [...RANKS].flatMap((rank) => [...'CDHS'].map((suit) => rank + suit));

const rankOf = (card) => RANKS.indexOf(card[0]) + 1;
const cardsIn = (text) => text.split(' ').filter(Boolean);

/**
 * Builds a position from its columns and cells. The cards that are not named go where a column has `*`, highest first
 * and shared out between several; without a `*` they are home.
 */
export function position(columns, cells = '- - - -') {
  const named = [...columns.flatMap(cardsIn), ...cardsIn(cells)];
  const rest = DECK.filter((card) => !named.includes(card)).reverse();
  const stars = named.filter((card) => card === '*').length;
  let star = 0;
  const share = (index) => rest.filter((_, at) => at % stars === index);
  const home = (suit) => (stars ? 0 : Math.max(0, ...rest.filter((card) => card[1] === suit).map(rankOf)));
  return {
    columns: Array.from({ length: 8 }, (_, index) =>
      cardsIn(columns[index] ?? '').flatMap((card) => (card === '*' ? share(star++) : card)),
    ),
    cells: cardsIn(cells).map((card) => (card === '-' ? null : card)),
    foundations: { C: home('C'), D: home('D'), H: home('H'), S: home('S') },
  };
}

/** `3a`, or `35v4` with a count. */
export const move = (text) => ({ from: text[0], to: text[1], count: parseInt(text[3] ?? '1', 16) });

/** One free cell and two empty columns (7 and 8), with a run of nine in column 1 that column 2 or 3 could take. */
export const CAPACITY = position(['QH JS TH 9S 8H 7S 6H 5S 4H', '* KS', '* QD', '* KC', '* KD', '* KH'], 'QS QC JD -');

/** The longest column there can be: six cards under a run from king to ace would send the ace home, so it ends at two. */
export const NINETEEN = position([
  'AS 9D 4C 7H 2H JC 5D KS QH JS TH 9S 8H 7S 6H 5S 4H 3S 2D',
  '* KC',
  '* KD',
  '* KH',
  '* QS',
]);

/** Deal 1 is lost by the last of these moves, though cards can still be shuffled. */
export const LOSING_LINE = ['1c', '3b', '5a', '52', '7d'];

/** After these, deal 1 has no legal move. */
export const STUCK_LINE = ['8b', '2a', '3c', '4d', '58'];
