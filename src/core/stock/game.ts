import type { Card } from '../cards.js';
import { FreecellError, type Refusal } from '../errors.js';
import { readNumber } from '../numbers.js';
import type { Move, Origin, Step } from '../rules.js';
import type { Dealt } from './columns.js';

/* The games with a stock and face-down cards share their text formats, their table and much else. */

/** A position of any of them, as it is written down. */
export interface Board extends Dealt {
  readonly waste: readonly Card[];
  /** The highest card of each foundation or finished run. */
  readonly home: readonly Card[];
}

export interface StockStep<Position = Dealt, Each extends Move = Move> extends Step<Position> {
  readonly move: Each;
  /** Every shift of cards from one place on the table to another, in order. Cards pass the stock one by one. */
  readonly transfers: readonly Move[];
}

/** All that the shared formats need to know of such a game. */
export interface StockGame<Position extends Dealt = Dealt, Each extends Move = Move> {
  readonly name: string;
  readonly variantName: 'draw' | 'suits';
  readonly variants: readonly number[];
  /** Every name that a move can have for a pile. State strings rely on their order. */
  readonly piles: readonly string[];
  /** What a board's text calls its `home`. */
  readonly homeLabel: string;
  dealOf(number: number, variant: number): Position;
  dailyDeal(this: void, date: string, variant: number): number;
  variantOf(this: void, position: Position): number;
  toBoard(position: Position): Board;
  /** Throws unless the board has just the game's cards. Without a variant, it takes the likeliest. */
  fromBoard(board: Board, variant?: number): Position;
  legalMoves(this: void, position: Position): Each[];
  refusalOf(position: Position, move: Each): Refusal | undefined;
  /** Throws if the move is illegal. */
  step(this: void, position: Position, move: Each): StockStep<Position, Each>;
  isWon(this: void, position: Position): boolean;
  score(this: void, steps: readonly StockStep<Position, Each>[]): number;
}

const MAX_DEAL = 2 ** 31 - 1;

function checkDeal(number: number): number {
  if (Number.isInteger(number) && number >= 1 && number <= MAX_DEAL) return number;
  throw new FreecellError('bad-deal', 'A deal number is a whole number from 1 to 2,147,483,647.');
}

/** Reads a deal number as people write it. */
export const parseDeal = (text: string | number): number => checkDeal(readNumber(text));

export function checkVariant(
  { variantName, variants }: Pick<StockGame, 'variantName' | 'variants'>,
  variant: number,
): number {
  if (variants.includes(variant)) return variant;
  throw new FreecellError(`bad-${variantName}`, `"${variantName}" must be one of ${variants.join(', ')}.`);
}

export const originOf = <Position extends Dealt>(
  game: StockGame<Position>,
  deal: number,
  variant: number,
): Origin<Position> => ({
  deal,
  start: game.dealOf(checkDeal(deal), checkVariant(game, variant)),
});

/** The same deal or board, under another variant. */
export const withVariant = <Position extends Dealt>(
  game: StockGame<Position>,
  { deal, start }: Origin<Position>,
  variant: number,
): Origin<Position> =>
  deal ? originOf(game, deal, variant) : { deal, start: game.fromBoard(game.toBoard(start), variant) };

export function refuseMove(refusal: Refusal | undefined): void {
  if (refusal) throw new FreecellError(refusal, `Illegal move: ${refusal}.`);
}
