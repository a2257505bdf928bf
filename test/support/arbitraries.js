import fc from 'fast-check';
import { deal, legalMoves, play } from '../../src/games/freecell/engine/index.ts';
import { IS_LONG } from './long.js';
import { DECK, RANKS } from './positions.js';

/** The options of a property test: so many cases in the long tests, and `quick` ones otherwise. FUZZ_RUNS multiplies them. */
export const runs = (numRuns, quick = numRuns) => ({
  numRuns: (IS_LONG ? numRuns : quick) * Number(process.env.FUZZ_RUNS ?? 1),
  seed: Number(process.env.FUZZ_SEED ?? 1978),
});

const cellCount = fc.integer({ min: 0, max: 4 });

/** Plays the legal moves that `choices` pick, for as long as there are any. */
function wander(start, choices) {
  const moves = [];
  let end = start;
  for (const choice of choices) {
    const legal = legalMoves(end);
    if (!legal.length) break;
    moves.push(legal[choice % legal.length]);
    end = play(end, moves.at(-1));
  }
  return { start, moves, end };
}

const choices = fc.array(fc.nat(), { maxLength: 40, size: 'max' });

/** A deal and some random play on it. */
export const game = fc
  .tuple(fc.integer({ min: 1, max: 2 ** 31 - 1 }), cellCount, choices)
  .map(([number, cells, picks]) => ({ number, cells, ...wander(deal(number, { cells }), picks) }));

/** The top few ranks of each suit, heaped on a few columns and cells; all other cards are home. */
export const endgame = (mostRanks, cells = cellCount) =>
  fc
    .tuple(
      fc.array(fc.integer({ min: 1, max: mostRanks }), { minLength: 4, maxLength: 4 }),
      cells,
      fc.integer({ min: 2, max: 8 }),
      fc.array(fc.noBias(fc.nat(999)), { minLength: 104, maxLength: 104 }),
    )
    .map(([left, count, width, noise]) => {
      const foundations = Object.fromEntries([...'CDHS'].map((suit, index) => [suit, 13 - left[index]]));
      const cards = DECK.filter((card) => RANKS.indexOf(card[0]) >= foundations[card[1]]);
      cards.sort((a, b) => noise[DECK.indexOf(a)] - noise[DECK.indexOf(b)]);
      const held = Array.from({ length: count }, (_, index) => (noise[100 + index] % 3 ? cards.pop() : null));
      const columns = Array.from({ length: 8 }, () => []);
      cards.forEach((card, index) => columns[index < width ? index : noise[52 + index] % width].push(card));
      return { columns, cells: held, foundations };
    });

export const endgamePlayed = fc.tuple(endgame(7), choices).map(([start, picks]) => wander(start, picks));
