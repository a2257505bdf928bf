import type { ReactiveControllerHost } from 'lit';
import type { Strategy } from '../coach/strategy.js';
import type { Card, Suit } from '../core/cards.js';
import type { FreecellError } from '../core/errors.js';
import type { Formats } from '../core/formats.js';
import type { Move, Rules, Step } from '../core/rules.js';
import type { Guide } from '../locale/guide.js';
import type { Messages } from '../locale/message.js';
import type { T, Wording } from '../locale/translate.js';
import type { OwnSwitch } from '../panels/settings.js';
import type { Change } from '../play/changes.js';
import type { Owner } from '../play/owner.js';
import type { Settings } from '../storage/settings.js';
import type { Shortcut } from '../table/keyboard.js';
import type { Attempt, Grip, Refusal, Tableau } from '../table/tableau.js';
import type { Announcer } from './announcer.js';

/** A game's positions and moves in words. */
export interface Speech<Position = unknown> {
  sayMove(this: void, t: T, before: Position, move: Move): string;
  /** A move, what followed by itself, and what it uncovered. */
  sayStep(t: T, before: Position, step: Step<Position>): string;
  /** The game's own part of the status line. The score is given only if it is to show. */
  sayStatus(t: T, position: Position, score?: number): string;
  /** What is wrong with a deal, a variant or a state. */
  sayFault(this: void, t: T, error: FreecellError): string;
  /** What the variant's number counts. */
  variantLabel(this: void, t: T): string;
  /** A deal's name, with its variant unless that goes without saying. */
  sayVariant(this: void, t: T, deal: string, variant: number): string;
}

/** A game's texts for import and export, and the words for what can be wrong with one. */
export type Exchange<Position = unknown> = Formats<Position> &
  Pick<Speech, 'sayFault'> & {
    /** What a player should know before copying a board. */
    readonly caveat?: Wording;
  };

export interface CompanionPorts {
  readonly host: ReactiveControllerHost;
  readonly owner: Pick<Owner, 'game' | 'settings' | 'play'>;
  readonly announcer: Pick<Announcer, 'notify'>;
}

/** What a game adds to the player's gestures and keys. */
export interface Handling<Position = unknown> {
  /** The settings that not every game has, with their labels. */
  readonly switches?: readonly OwnSwitch[];
  /** The suits in play, unless all are. */
  suitsOf?(variant: number): readonly Suit[];
  /** Starts what makes moves for the player, and gives what is to hear of each change. */
  accompany?(ports: CompanionPorts): (change?: Change) => void;
  /** Why a gesture came to no move. */
  explain(position: Position, attempt: Attempt): Refusal;
  shortcut(position: Position, key: string, held: Grip | undefined, cursor: string): Shortcut | undefined;
}

/** What a move is for. */
export interface Explanation {
  /** As the predicate of a sentence about the move. */
  readonly text: Wording;
  /** The card that the text names. */
  readonly card?: Card;
}

/** A game's solver, and its way of explaining the solver's moves. */
export interface Mentor<Position = unknown> extends Strategy<Position> {
  /** What the first hint adds. */
  readonly preface?: Wording;
  /** How far a long search has come, in words. */
  readonly progress?: Wording;
  /** Explains the first move of a winning line. Nothing if there is nothing to add to the move itself. */
  explain(position: Position, line: readonly Step<Position>[]): Explanation | undefined;
}

/** All that the shared element needs of one game. What is `load`ed stays out of the first download. */
export interface Solitaire<Position = unknown> {
  readonly rules: Rules<Position>;
  readonly texts: Messages;
  /** Downloads all the texts of a language other than English. */
  readonly languages: Readonly<Partial<Record<string, () => Promise<Messages[string]>>>>;
  readonly speech: Speech<Position>;
  tableau(position: Position, settings: Settings): Tableau;
  /** A likely move that leads to none of the `seen` positions, for when the solver has no answer. */
  guess(position: Position, seen: readonly Position[]): Move | undefined;
  /** Whether a random deal can be trusted to be winnable, without the solver. */
  isFair(variant: number): boolean;
  /** Otherwise, a winnable deal to open with, which need not wait for the solver. */
  firstDeal?(fraction: number, variant: number): number;
  /** Whether the player may ask for a deal that nothing has checked. */
  readonly offersUnchecked?: boolean;
  /** The one variant that has a daily deal, unless all have. */
  readonly dailyVariant?: number;
  /** The last of the deals that players set out to win all of. */
  readonly classicDeals: number;
  hasDifficulties(variant: number): boolean;
  /** It follows the first card. */
  loadHandling(): Promise<Handling<Position>>;
  /** The mentor calls `redraw` when its `progress` changes. */
  loadMentor(redraw: () => void): Promise<Mentor<Position>>;
  loadExchange(): Promise<Exchange<Position>>;
  loadGuide(): Promise<Guide>;
}
