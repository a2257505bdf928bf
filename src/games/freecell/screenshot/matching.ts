/* Gives every card of the deck one place, so that what the network saw is explained best. */
import { munkres } from 'munkres';
import { type Card, DECK, KING, rankOf, type Suit, suitOf, SUITS } from '../../../core/cards.js';
import type { Work } from '../../../solver/slices.js';
import { MAX_CELLS } from '../engine/position.js';
import type { Sighting } from './scanner.js';

/** What was seen in each column, and outside them: in the cells and on the foundations. */
export interface Seen {
  readonly columns: readonly (readonly Sighting[])[];
  readonly loose: readonly Sighting[];
}

/** The highest rank on each suit's foundation. */
type Heights = readonly number[];

export interface Matching {
  readonly heights: Heights;
  /** Each card that ought to be in sight, and where it was seen, if anywhere. */
  readonly places: ReadonlyMap<Card, Sighting | undefined>;
  /** The log of how well it explains the picture. */
  readonly score: number;
}

/** What it costs to have seen a card nowhere. The picture may well leave the foundations out. */
const UNSEEN_COST = 7;
const UNSEEN_TOP_COST = 1.5;
/** And what it costs for each card outside the columns that the cells have no room for. */
const SPILT_COST = 10;
/** The network is never trusted beyond these logs. */
const MOST_ODDS = 7;
const WORST_FIT = -9;
/** Where there is no card, the network still names one at random. So odds against a card count for more. */
const FAINT_WEIGHT = 2;
const BARRED = -1000;
/** A card that could be in a cell or on its foundation is taken to be on its foundation. */
const HOME_BONUS = 0.01;
/** A card is doubtful if giving it another place loses less than this, or if it fits its place worse than this. */
const SURE_MARGIN = 4;
const SURE_FIT = 0;

const heightOf = (heights: Heights, card: Card): number => heights[SUITS.indexOf(suitOf(card))];

export const isTop = (heights: Heights, card: Card): boolean => rankOf(card) === heightOf(heights, card);

/** The best matching for given foundations. It does not put `barred`'s card in its place. */
function matchAbove(seen: Seen, heights: Heights, barred?: readonly [Card, Sighting]): Matching {
  const cards = DECK.filter((card) => rankOf(card) >= heightOf(heights, card));
  const sightings = [...seen.loose, ...seen.columns.flat()];
  const scores = cards.map((card) => {
    const [index, isHome] = [DECK.indexOf(card), isTop(heights, card)];
    const inSight = sightings.map((sighting, place) =>
      (isHome && place >= seen.loose.length) || (barred?.[0] === card && barred[1] === sighting)
        ? BARRED
        : Math.min(sighting.odds, FAINT_WEIGHT * sighting.odds, MOST_ODDS) + Math.max(sighting.fits[index], WORST_FIT),
    );
    return [...inSight, ...cards.map(() => (isHome ? -UNSEEN_TOP_COST : -UNSEEN_COST))];
  });
  const pairs = munkres(scores.map((row) => row.map((score) => -score)));
  const isHeld = ([card, place]: [number, number]): boolean =>
    !isTop(heights, cards[card]) && (place < seen.loose.length || place >= sightings.length);
  const spilt = Math.max(pairs.filter(isHeld).length - MAX_CELLS, 0);
  const bonus = HOME_BONUS * (DECK.length - cards.length) - SPILT_COST * spilt;
  return {
    heights,
    places: new Map(pairs.map(([card, place]) => [cards[card], sightings.at(place)])),
    score: pairs.reduce((sum, [card, place]) => sum + scores[card][place], bonus),
  };
}

const withHeight = (heights: Heights, suit: number, height: number): Heights =>
  heights.map((own, each) => (each === suit ? height : own));

/** The foundations that differ from these in one suit, or by one card more in one suit and one fewer in another. */
function neighboursOf(heights: Heights): Heights[] {
  return heights.flatMap((own, suit) => [
    ...Array.from({ length: KING + 1 }, (_, height) => withHeight(heights, suit, height)),
    ...heights.flatMap((other, second) =>
      second !== suit && own < KING && other ? [withHeight(withHeight(heights, suit, own + 1), second, other - 1)] : [],
    ),
  ]);
}

/** Climbs from some foundations to the best that are within reach. */
function* climb(seen: Seen, start: Heights): Work<Matching> {
  let best = matchAbove(seen, start);
  for (let before; before !== best;) {
    before = best;
    for (const heights of neighboursOf(before.heights)) {
      const other = matchAbove(seen, heights);
      if (other.score > best.score + HOME_BONUS / 2) best = other;
      yield;
    }
  }
  return best;
}

/** Tries from empty foundations, and from those that lie just below the lowest cards of the columns. */
export function* match(seen: Seen): Work<Matching> {
  const likeliest = seen.columns
    .flat()
    .flatMap(({ odds, fits }) => (odds > 0 ? DECK[fits.indexOf(Math.max(...fits))] : []));
  const ranksOf = (suit: Suit): number[] => likeliest.filter((card) => suitOf(card) === suit).map(rankOf);
  const fromBelow = yield* climb(
    seen,
    SUITS.map((suit) => Math.min(KING + 1, ...ranksOf(suit)) - 1),
  );
  const fromEmpty = yield* climb(
    seen,
    SUITS.map(() => 0),
  );
  return fromEmpty.score > fromBelow.score ? fromEmpty : fromBelow;
}

/** The cards outside the foundations that may be somewhere else. */
export function* doubtsOf(seen: Seen, { heights, places, score }: Matching): Work<Card[]> {
  const rivals = [];
  for (const other of neighboursOf(heights)) {
    const rival = matchAbove(seen, other);
    if (score - rival.score < SURE_MARGIN) rivals.push(rival);
    yield;
  }
  const doubtful: Card[] = [];
  for (const [card, place] of places) {
    if (isTop(heights, card)) continue;
    const isSure =
      place &&
      place.odds > 0 &&
      rivals.every((rival) => rival.places.get(card) === place && !isTop(rival.heights, card)) &&
      place.fits[DECK.indexOf(card)] > SURE_FIT &&
      score - matchAbove(seen, heights, [card, place]).score > SURE_MARGIN;
    if (!isSure) doubtful.push(card);
    yield;
  }
  return doubtful;
}
