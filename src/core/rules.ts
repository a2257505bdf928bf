import type { Card } from './cards.js';

/*
 * What a game's engine gives the shared code. To that code a position is opaque, so it leaves `Position` unknown, and
 * only ever hands a game's positions back to the same game.
 */

export interface Move {
  readonly from: string;
  readonly to: string;
  readonly count: number;
}

/** One move with all that followed from it. */
export interface Step<Position = unknown> {
  readonly move: Move;
  readonly cards: readonly Card[];
  /** The cards that then went home by themselves, in order. */
  readonly auto: readonly Card[];
  readonly position: Position;
}

/** How a deal came to be picked. */
export interface Labels {
  /** The date whose daily deal it is. */
  daily?: string;
  difficulty?: string;
}

/** What a game starts from: a numbered deal, or a board of the player's own. */
export interface Origin<Position = unknown> extends Labels {
  readonly deal: number | null;
  readonly start: Position;
}

export interface Line<Position = unknown> {
  readonly origin: Origin<Position>;
  readonly moves: readonly Move[];
}

/** What a state string tells without being replayed. */
export interface Summary {
  readonly deal: number | null;
  readonly variant: number;
  /** The state string of the same game before its first move. */
  readonly start: string;
  readonly moveCount: number;
}

/** Whatever reads outside input throws a `FreecellError` that names the fault. */
export interface Rules<Position = unknown> {
  /** As in the game's tag and its links. */
  readonly name: string;
  /** The attribute, the property and the field of events that hold the variant. */
  readonly variantName: 'cells' | 'draw' | 'suits';
  /** Added to a storage key, to keep this game's records apart from another's. FreeCell has none. */
  readonly keySuffix?: string;
  /** The values of the one number that varies the game, the usual one first. */
  readonly variants: readonly number[];
  parseVariant(text: string | number): number;
  variantOf(position: Position): number;
  /** The same cards under another variant. */
  withVariant(origin: Origin<Position>, variant: number): Origin<Position>;

  parseDeal(text: string | number): number;
  /** Spreads a fraction in [0, 1) over the deals that a random game may have. */
  randomDeal(fraction: number): number;
  /** The deal of a date such as `2027-01-31`. */
  dailyDeal(date: string, variant: number): number;
  /** Whether a deal is one of the few that are known to be lost from the start. */
  isImpossible(deal: number): boolean;
  originOf(deal: number, variant: number): Origin<Position>;

  isLegal(position: Position, move: Move): boolean;
  /** Throws if the move is illegal. */
  step(position: Position, move: Move): Step<Position>;
  isWon(position: Position): boolean;
  /** Only for a game that keeps one. */
  score?(steps: readonly Step<Position>[]): number;
  /** Whether there is no move left that is of any use. */
  isStuck(position: Position): boolean;

  /** Without a variant, the board is for the one that its text names, or else the usual one. */
  parseBoard(text: string, variant?: number): Position;
  formatBoard(position: Position): string;
  /** A longer line's string starts with that of any line which it continues. */
  formatState(origin: Origin<Position>, moves?: readonly Move[]): string;
  /** Does not check that the moves are legal. */
  parseState(state: string): Line<Position>;
  /** Nothing if the text has not the shape of a state. */
  summarise(state: string): Summary | undefined;
}

/** Whether the line of a state string starts with that of an `earlier` one. */
export const continues = (rules: Pick<Rules, 'summarise'>, state: string, earlier: string): boolean =>
  state.startsWith(earlier) && rules.summarise(state)?.start === rules.summarise(earlier)?.start;
