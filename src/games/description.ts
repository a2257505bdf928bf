import type { ReactiveControllerHost } from 'lit';
import type { Lazy } from '../boot/lazy.js';
import type { Coach } from '../coach/coach.js';
import type { Card } from '../core/cards.js';
import type { Engine, Step } from '../core/engine.js';
import type { Grip, Move, Position } from '../core/position.js';
import type { Guide, Lesson } from '../locale/guide.js';
import type { Texts } from '../locale/message.js';
import type { T, Wording } from '../locale/translate.js';
import type { Owner } from '../play/owner.js';
import type { Switch } from '../storage/settings.js';
import type { Layout } from '../table/layout.js';
import type { Announcer, Notice } from '../shell/announcer.js';

/** A game's positions and moves in words. `Own` are the keys of its own texts. */
export interface Words<P extends Position = Position, M extends Move = Move, Own extends string = never> {
  sayMove(this: void, t: T<Own>, before: P, move: M): string;
  /** A move, what followed by itself, and what it uncovered. */
  sayStep(t: T<Own>, before: P, step: Step<P, M>): string;
  /** The game's own part of the status line. */
  sayStatus(t: T<Own>, position: P): string;
  /** What the variant's number counts. */
  readonly variantLabel: Wording;
  /** A deal's name, with its variant unless that goes without saying. */
  sayVariant(t: T<Own>, deal: string, variant: number): string;
  /** Why some cards cannot move, where the usual reasons do not tell it. `aimed` is the move, if the player named a place. */
  whyNot?(position: P, grip: Grip, aimed?: M): Notice | undefined;
}

export interface GameTexts {
  readonly english: Texts;
  /** With the English texts of all that teaches. */
  readonly guide?: Lazy<{ readonly GUIDE: Guide; readonly guideEnglish: Texts; readonly LESSON?: Lesson }>;
  /** Each has every key, those of the guide too. */
  readonly languages?: Readonly<Partial<Record<string, Lazy<{ readonly texts: Texts }>>>>;
}

export interface Solver<P extends Position = Position, M extends Move = Move> {
  readonly coach: Lazy<{ createCoach(): Coach }>;
  /** A likely move that leads to none of the `seen` positions, for when no better one can be had. */
  guess(position: P, seen: readonly P[]): M | undefined;
  /** Whether it knows cards that the player cannot see. Its coach then has fair hints too. */
  readonly peeks?: boolean;
  readonly hasPuzzles?: boolean;
  /** Where searches are long: how many positions one has made. */
  sayProgress?(this: void, nodes: number): Wording;
}

/** What a screenshot showed. `picture` is the board's part of it, with a frame round each doubtful card. */
export interface ScreenshotReading {
  readonly position: Position;
  readonly doubtful: readonly Card[];
  readonly picture: HTMLCanvasElement;
}

export type ScreenshotReader = Lazy<{
  readScreenshotFile(this: void, file: Blob, signal: AbortSignal): Promise<ScreenshotReading>;
}>;

/** How random deals are picked. */
export interface Dealing {
  /** Whether one must be checked before it can be trusted to be winnable. */
  needsSolver?(variant: number): boolean;
  /** If so, a winnable deal to open with, which need not wait for the solver. */
  firstDeal?(fraction: number, variant: number): number;
  hasDifficulties?(variant: number): boolean;
  /** Whether the player may ask for a deal that nothing has checked. */
  readonly offersUnchecked?: boolean;
  /** Whether few players want any variant but the usual one. New game then offers the others further down. */
  readonly hasRareVariants?: boolean;

  /** The last of the deals that players set out to win all of. */
  readonly classicDeals?: number;
}

export interface AutoplayPorts {
  readonly host: ReactiveControllerHost & { readonly paused: boolean };
  readonly owner: Owner;
  readonly announcer: Pick<Announcer, 'declare'>;
}

/** All that is one game's own. `defineGame` makes an element of it. */
export interface GameDescription<P extends Position = Position, M extends Move = Move> {
  readonly engine: Engine<P, M>;
  readonly layout: Layout<P, M>;
  readonly words: Words<P, M>;
  readonly texts: GameTexts;
  readonly dealing: Dealing;
  /** Without one, the game is as under `no-hints`. */
  readonly solver?: Solver<P, M>;
  readonly screenshots?: ScreenshotReader;
  /** The settings that not every game has, with their labels. */
  readonly switches?: readonly (readonly [Switch, Wording])[];
  /** Starts what makes moves for the player. */
  autoplay?(ports: AutoplayPorts): void;
}
