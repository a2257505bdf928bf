/*
 * Golf, written as a fourth game would be, but outside `src`. The end of any column goes onto the waste if it is one
 * rank above or below the card there. With `wrap="1"`, kings and aces are neighbours too.
 */

import { KING, rankOf } from '../../src/core/cards.ts';
import { accepted, plainStep } from '../../src/core/engine.ts';
import { isColumn, STOCK, topOf, WASTE } from '../../src/core/position.ts';
import { shuffle } from '../../src/core/shuffle.ts';
import { defineGame, register } from '../../src/element/define.ts';
import { sayLeft, sentences } from '../../src/locale/moves.ts';
import { english as commonTexts } from '../../src/locale/generated/klondike/english.ts';
import { wording } from '../../src/locale/translate.ts';
import { countBadge } from '../../src/table/layout.ts';
import { stockStyles } from '../../src/table/styles/stock.ts';
import { DECK } from '../support/positions.js';

const COLUMNS = ['1', '2', '3', '4', '5', '6', '7'];
const DEPTH = 5;
const DEALS = 1_000_000;
const DRAW = { from: STOCK, to: WASTE, count: 1 };

function deal(number, wrap) {
  const stock = shuffle(number, DECK.length).map((index) => DECK[index]);
  const columns = COLUMNS.map(() => stock.splice(0, DEPTH));
  return { columns, waste: stock.splice(0, 1), stock, wrap };
}

function refusalOf(position, move) {
  const { from, to, count } = Object(move);
  if (![STOCK, ...COLUMNS].includes(from) || to !== WASTE || count !== 1) return 'bad-move';
  const card = topOf(position, from);
  if (!card) return 'empty-pile';
  const gap = Math.abs(rankOf(card) - rankOf(topOf(position, WASTE)));
  return from === STOCK || gap === 1 || (position.wrap && gap === KING - 1) ? undefined : 'column-order';
}

const legalMoves = (position) =>
  [...COLUMNS.map((from) => ({ ...DRAW, from })), DRAW].filter((move) => !refusalOf(position, move));
const cardsLeft = ({ columns }) => columns.flat().length;

export const ENGINE = {
  name: 'golf',
  variantName: 'wrap',
  variants: [0, 1],
  lastDeal: DEALS,
  piles: [...COLUMNS, STOCK, WASTE],
  joins: () => false,
  deal,
  randomDeal: (fraction) => Math.floor(fraction * DEALS) + 1,
  dailyDeal: (day) => (Math.abs(day) % DEALS) + 1,
  variantOf: ({ wrap }) => wrap,
  liftable: (position, pile) => Number(isColumn(pile) && Boolean(topOf(position, pile))),
  legalMoves,
  refusalOf,
  step: (position, move) => plainStep(position, accepted(move, refusalOf(position, move))),
  isWon: (position) => !cardsLeft(position),
  *proveDeadEnd(position) {
    yield;
    return cardsLeft(position) > 0 && !legalMoves(position).length;
  },
};

const layout = {
  depths: { wide: 6.4, upright: 8.4, sideways: 6 },
  styles: [stockStyles],
  upperPiles: ({ stock }) => [
    {
      place: STOCK,
      lane: 0,
      side: -1,
      row: 0,
      label: wording('placeStock'),
      emblem: countBadge(stock.length),
      repeatMs: 0,
    },
    { place: WASTE, lane: 1, side: -1, row: 1, label: wording('waste') },
  ],
  worthOfTap: () => 1,
};

const sayMove = (t, before, { from }) => (from === STOCK ? t('draw') : t('toWaste', { card: topOf(before, from) }));

const words = {
  sayMove,
  sayStep: (t, before, { move, position }) =>
    sentences(sayMove(t, before, move), sayLeft(t, before, position, move.from)),
  sayStatus: (t, position) => t('left', { n: cardsLeft(position) }),
  variantLabel: wording('wrap'),
  sayVariant: (t, name, wrap) => (wrap ? t('wrapping', { name }) : name),
};

const english = {
  ...commonTexts,
  game: 'Golf',
  board: 'Golf table',
  waste: 'Waste',
  draw: 'Draw a card.',
  toWaste: 'Play {card:object}.',
  left: 'Left: {n:cards}',
  wrap: 'Aces on kings',
  wrapping: '{name} (aces on kings)',
  'not-a-run': 'This card is covered.',
  'column-order': 'A card goes on one that is one rank higher or lower.',
  'column-count': 'A board has 7 columns, and this has {count}.',
  'bad-wrap': '“wrap” must be 0 or 1.',
};

register('golf-game', defineGame({ engine: ENGINE, layout, words, texts: { english }, dealing: {} }));
