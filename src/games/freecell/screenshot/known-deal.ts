/*
 * Many apps deal by Windows' numbers, and a card that is still covered lies where it was dealt. So a deal that is recognised
 * settles the very cards that are hardest to see.
 */
import { dealsBeginning, DEALS_SEARCHED, shuffle } from '../../../core/shuffle.js';
import { DECK } from '../../../core/cards.js';
import type { Work } from '../../../solver/slices.js';
import type { Seen } from './matching.js';
import type { Sighting } from './scanner.js';
import { isClear } from './tableau.js';

/** So many deals are searched between two yields. */
const BATCH = 250_000;
/** A first card's next best reading is tried too, if it is within this log of the best. */
const CLOSE = 2;
/** The log of the evidence that a deal needs. Of ten million wrong ones, the best comes to about 16. */
const LEAST_EVIDENCE = 32;
/** The log of how much likelier a card becomes where the deal has it. */
const DEALT_BONUS = 6;

/** The cards, as indexes into the deck, that still seem to lie where a deal put them. */
function dealtCardsIn(
  columns: readonly (readonly Sighting[])[],
  deal: number,
): { evidence: number; cards: Map<Sighting, number> } {
  const order = shuffle(deal, DECK.length);
  const cards = new Map<Sighting, number>();
  let evidence = 0;
  columns.forEach((sightings, column) => {
    for (const [depth, sighting] of sightings.entries()) {
      const card = order.at(depth * columns.length + column);
      if (card === undefined || sighting.fits[card] < 0) break;
      evidence += sighting.fits[card];
      cards.set(sighting, card);
    }
  });
  return { evidence, cards };
}

function likelyCardsAt(sighting?: Sighting): number[] {
  const ranked = [...(sighting?.fits ?? []).entries()].sort((a, b) => b[1] - a[1]).slice(0, 2);
  return ranked.filter(([, fit]) => fit > ranked[0][1] - CLOSE).map(([card]) => card);
}

/** The sightings with what a Windows deal adds to them, if the first two columns begin as one does and the rest agree. */
export function* withKnownDeal(seen: Seen): Work<Seen> {
  const columns = seen.columns.map((sightings) => sightings.filter(isClear));
  const starts = likelyCardsAt(columns[0][0]).flatMap((first) =>
    likelyCardsAt(columns[1][0]).map((second) => [first, second]),
  );
  for (const start of starts) {
    for (let from = 1; from <= DEALS_SEARCHED; from += BATCH) {
      const deals = dealsBeginning(start, DECK.length, from, from + BATCH - 1);
      const cards = deals
        .map((deal) => dealtCardsIn(columns, deal))
        .find(({ evidence }) => evidence > LEAST_EVIDENCE)?.cards;
      const favoured = (sighting: Sighting): Sighting => ({
        ...sighting,
        fits: sighting.fits.map((fit, card) => (card === cards?.get(sighting) ? fit + DEALT_BONUS : fit)),
      });
      if (cards) return { ...seen, columns: seen.columns.map((sightings) => sightings.map(favoured)) };
      yield;
    }
  }
  return seen;
}
