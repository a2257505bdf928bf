import type { Card } from './cards.js';
import { dayOf } from './dates.js';
import type { StepwiseSearch } from './dead-end.js';
import type { Dialect } from './dialect.js';
import { FreecellError, type Refusal, REFUSALS } from './errors.js';
import { cardsOf, type Joins, type Move, type Position, shift, transferOf } from './position.js';

/** One move with all that followed from it. */
export interface Step<P extends Position = Position, M extends Move = Move> {
  readonly move: M;
  readonly cards: readonly Card[];
  /** The cards that then went home by themselves, in order. */
  readonly auto: readonly Card[];
  /** Every shift of cards from one pile to another, in order. The first is the move's own. */
  readonly transfers: readonly Move[];
  readonly position: P;
}

/** How a deal was chosen: by a date, at a difficulty, or at random. */
export interface Labels {
  /** The date whose daily deal it is. */
  daily?: string;
  difficulty?: string;
  /** Whether it was picked at random. */
  random?: boolean;
}

/** What a game starts from: a numbered deal, or a board of the player's own. */
export interface Origin<P extends Position = Position> extends Labels {
  readonly deal: number | null;
  readonly start: P;
}

export interface Line<P extends Position = Position, M extends Move = Move> {
  readonly origin: Origin<P>;
  readonly moves: readonly M[];
}

/** The rules of a game. All that is shared is written against this, from the formats to the table. */
export interface Engine<P extends Position = Position, M extends Move = Move, Variant extends string = string> {
  /** As in the game's tag and its links. */
  readonly name: string;
  /** The name of the one number that varies the game, in attributes, events and options. */
  readonly variantName: Variant;
  /** Its values, from 0 to 9, the usual one first. */
  readonly variants: readonly number[];
  readonly lastDeal: number;
  /** The deals that are known to be lost from the start. */
  readonly impossibleDeals?: readonly number[];
  /** Every name that a move can have for a pile. State strings rely on their order. */
  readonly piles: readonly string[];
  /** Whether cards move together as a run. */
  readonly joins: Joins;
  readonly dialect?: Dialect<P, M>;

  /** Its arguments have been checked. */
  deal(this: void, number: number, variant: number): P;
  /** Spreads a fraction in [0, 1) over the deals that a random game may have. */
  randomDeal(this: void, fraction: number): number;
  /** The deal of a day, as `dayOf` counts them. */
  dailyDeal(this: void, day: number, variant: number): number;
  variantOf(this: void, position: P): number;
  /** Throws for a position that has the right piles and cards, but that the rules still do not allow. */
  check?(this: void, position: P): void;
  /** A written board after whatever happens on it by itself, before any move. */
  settle?(this: void, position: P): P;

  /** How many cards can be lifted off a pile together. */
  liftable(this: void, position: P, pile: string): number;
  legalMoves(this: void, position: P): M[];
  /** Why a move is illegal; nothing if it is legal. A caller outside TypeScript may pass anything as the move. */
  refusalOf(this: void, position: P, move: M): Refusal | undefined;
  /** Throws if the move is illegal. */
  step(this: void, position: P, move: M): Step<P, M>;
  isWon(this: void, position: P): boolean;
  /** A search that gives true if it proves that the moves that are left, if any, only shuffle the cards about. */
  proveDeadEnd(this: void, position: P): StepwiseSearch;
  /** Only for a game that keeps one. */
  score?(this: void, start: P, steps: readonly Step<P, M>[]): number;
}

/** Copies a caller's move, without any other fields that it has. Throws if there is a `refusal`. */
export function accepted<M extends Move>(move: M, refusal: Refusal | undefined): M {
  if (refusal) throw new FreecellError(refusal, `Illegal move (${refusal}). ${REFUSALS[refusal]}`);
  return { from: move.from, to: move.to, count: move.count } as M;
}

/** The step of a legal move after which nothing moves by itself. */
export const plainStep = <P extends Position, M extends Move>(before: P, move: M): Step<P, M> => ({
  move,
  cards: cardsOf(before, move),
  auto: [],
  transfers: [transferOf(before, move)],
  position: shift(before, move),
});

const playAll = <P extends Position, M extends Move>(engine: Engine<P, M>, start: P, moves: readonly M[]): P =>
  moves.reduce((position, move) => engine.step(position, move).position, start);

export const wins = <P extends Position, M extends Move>(
  engine: Engine<P, M>,
  start: P,
  moves: readonly M[],
): boolean => engine.isWon(playAll(engine, start, moves));

export function checkDeal({ lastDeal }: Pick<Engine, 'lastDeal'>, number: number): number {
  if (Number.isInteger(number) && number >= 1 && number <= lastDeal) return number;
  throw new FreecellError('bad-deal', `A deal number is a whole number from 1 to ${lastDeal.toLocaleString('en')}.`);
}

/** The values that a variant can have, as in `0 to 4` or `one of 1, 3`. */
export function sayVariants({ variants }: Pick<Engine, 'variants'>): string {
  const [least, most] = [Math.min(...variants), Math.max(...variants)];
  return most - least + 1 === variants.length ? `${least} to ${most}` : `one of ${variants.join(', ')}`;
}

export function checkVariant(engine: Pick<Engine, 'variantName' | 'variants'>, variant: number): number {
  if (engine.variants.includes(variant)) return variant;
  throw new FreecellError(`bad-${engine.variantName}`, `"${engine.variantName}" must be ${sayVariants(engine)}.`);
}

export const originOf = <P extends Position>(engine: Engine<P>, deal: number, variant: number): Origin<P> => ({
  deal,
  start: engine.deal(checkDeal(engine, deal), checkVariant(engine, variant)),
});

/** The deal of a date such as `2027-01-31`. */
export const dailyDealOf = (engine: Engine, date: string, variant: number): number =>
  engine.dailyDeal(dayOf(date), checkVariant(engine, variant));
