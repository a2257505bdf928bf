import { type Card, DECK, isRed, rankOf, suitOf, SUITS } from '../../../core/cards.js';
import { canBeTakenBack } from '../../../core/choices.js';
import type { Step } from '../../../core/engine.js';
import { fitsHome, HOME, isColumn, topOf, unorderedKey } from '../../../core/position.js';
import { type Theme, themeOf } from '../../../core/puzzles.js';
import { shuffle } from '../../../core/shuffle.js';
import { ENGINE } from '../engine/engine.js';
import { COLUMNS, MAX_CELLS, type Move, type Position } from '../engine/position.js';
import { rankedChoices } from './plain-player.js';

/*
 * A puzzle with a theme is composed: cards are dealt onto a table that is part of the way through a game, until a position
 * has its theme's kind of answer. Changing anything here changes those puzzles.
 */

type Choice = Step<Position, Move>;

/** A position, its different moves with the best-looking first, and those of them that can be taken back. */
export interface Composition {
  readonly position: Position;
  readonly choices: readonly Choice[];
  readonly idle: readonly Choice[];
}

interface Recipe {
  /** The least that each foundation holds. Each may hold up to two cards more. */
  readonly home: number;
  /** So many of the lowest cards are dealt first, and so lie deep. */
  readonly buried: number;

  readonly emptyColumns: number;
  /** A table with more legal moves than this is seldom tight enough, and is passed over. */
  readonly mostMoves: number;
  /** Whether the position is worth asking the solver about. */
  isPromising(composition: Composition): boolean;
  /** Whether a winning move is of the theme. */
  fits(position: Position, winner: Choice): boolean;
}

const hasNoIdleCell = ({ idle }: Composition): boolean => idle.every(({ move }) => isColumn(move.from));

const RECIPES: Readonly<Record<Theme, Recipe>> = {
  endgame: { home: 4, buried: 4, emptyColumns: 0, mostMoves: 3, isPromising: hasNoIdleCell, fits: () => true },
  column: {
    home: 0,
    buried: 0,
    emptyColumns: 1,
    mostMoves: 13,
    isPromising: () => true,
    fits: (position, { move }) => isColumn(move.to) && !topOf(position, move.to),
  },
  // The card must go to its foundation, or it must not.
  home: {
    home: 1,
    buried: 2,
    emptyColumns: 0,
    mostMoves: 3,
    isPromising: (composition) =>
      hasNoIdleCell(composition) && composition.choices.some(({ move }) => move.to === HOME),
    fits: () => true,
  },
  cell: {
    home: 0,
    buried: 0,
    emptyColumns: 0,
    mostMoves: 3,
    isPromising: ({ choices }) => choices.some(({ move }) => !isColumn(move.from)),
    fits: (_, { move }) => !isColumn(move.from),
  },
};

export const recipeOf = (number: number): Recipe => RECIPES[themeOf(number) as Theme];

/** By the Windows rule. */
const goesByItself = (position: Position, card: Card): boolean =>
  fitsHome(position, card) &&
  SUITS.every(
    (suit) => isRed(`A${suit}`) === isRed(card) || position.foundations[suit] >= rankOf(card) - 1 || rankOf(card) <= 2,
  );

/** The table that a deal number gives under a recipe, with every cell full. Nothing if it is too loose, or a card would move by itself. */
export function compose(deal: number, { home, buried, emptyColumns, mostMoves }: Recipe): Composition | undefined {
  const order = shuffle(deal, DECK.length);
  const [C, D, H, S] = order.map((index) => home + (index % 3));
  const foundations = { C, D, H, S };
  const isLeft = (card: Card): boolean => rankOf(card) > foundations[suitOf(card)];
  const lowest = DECK.filter(isLeft).slice(0, buried);
  const shuffled = order.map((index) => DECK[index]).filter(isLeft);
  const cards = [
    ...shuffled.filter((card) => lowest.includes(card)),
    ...shuffled.filter((card) => !lowest.includes(card)),
  ];
  const cells = cards.splice(-MAX_CELLS);
  const filled = COLUMNS.length - emptyColumns;
  const columns = COLUMNS.map((_, column) => cards.filter((_, index) => index % filled === column));
  const position = { columns, cells, foundations };
  if ([...cells, ...columns.map((each) => each.at(-1))].some((card) => card && goesByItself(position, card)))
    return undefined;
  if (ENGINE.legalMoves(position).length > mostMoves) return undefined;
  const choices = rankedChoices(position);
  return {
    position,
    choices,
    idle: choices.filter((choice) => canBeTakenBack(ENGINE, unorderedKey, position, choice)),
  };
}
