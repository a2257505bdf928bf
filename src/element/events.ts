import type { Card } from '../core/cards.js';
import type { ErrorCode } from '../core/errors.js';
import type { Move } from '../core/rules.js';
import type { Change, MoveSource, Opened } from '../play/changes.js';
import type { Game } from '../play/game.js';
import type { WonDeal } from '../storage/best-wins.js';
import type { Totals } from '../storage/totals.js';

/** With `unknown`, any move is unchecked. `cancelled` means that the position changed first. */
export type HintStatus = 'winnable' | 'lost' | 'unknown' | 'cancelled' | 'disabled';

export interface Hint<Each extends Move = Move> {
  readonly move: Each | null;
  readonly status: HintStatus;
}

/** `deal` is null for a custom board. */
export interface InGame {
  readonly deal: number | null;
}

export interface HistoryDetail extends InGame {
  readonly moveCount: number;
}

export interface DealFacts extends InGame {
  /** The date, if the deal was asked for as a daily one. */
  readonly daily?: string;
}

export type DealReason = Opened['reason'];

export interface VerdictDetail extends HistoryDetail {
  readonly status: 'winnable' | 'lost' | 'unknown';
}

/** What a `move` event has beside the move. */
export interface MoveFacts extends HistoryDetail {
  readonly cards: readonly Card[];
  /** The cards that then went home by themselves. */
  readonly auto: readonly Card[];
  readonly source: MoveSource;
}

/** What a `win` event has beside the variant. */
export interface WinFacts extends HistoryDetail, DealFacts {
  /** In milliseconds. */
  readonly elapsed: number;
  readonly hintsUsed: number;
  readonly undosUsed: number;
  /** Whether the player saw any solver advice. */
  readonly assisted: boolean;
  /** What `replay` checks. */
  readonly state: string;
}

export interface GameErrorDetail {
  readonly code:
    | 'bad-deal'
    | 'bad-defaults'
    | 'bad-cells'
    | 'bad-draw'
    | 'bad-suits'
    | 'bad-board'
    | 'bad-state'
    | 'solver-unavailable'
    | 'storage-unavailable'
    | 'load-failed';
  /** In the game's language. */
  readonly message: string;
  /** For a download that failed, the address that was tried. */
  readonly url?: string;
  /** For a bad board, the engine's code for the fault. */
  readonly reason?: ErrorCode;
}

export interface Statistics extends Totals {
  readonly deals: WonDeal[];
}

/** A game's events. `Variant` holds its variant under its own name, and `Scored` its score, if it keeps one. */
export interface EventsOf<Each extends Move, Variant, Scored = unknown> {
  deal: CustomEvent<DealFacts & Variant & { readonly reason: DealReason }>;
  move: CustomEvent<MoveFacts & Each & Scored>;
  undo: CustomEvent<HistoryDetail>;
  redo: CustomEvent<HistoryDetail>;
  hint: CustomEvent<InGame & Hint<Each>>;
  verdict: CustomEvent<VerdictDetail>;
  win: CustomEvent<WinFacts & Variant & Scored>;
  'next-game': CustomEvent<DealFacts & Variant>;
  pause: CustomEvent<InGame>;
  resume: CustomEvent<InGame>;
  'game-error': CustomEvent<GameErrorDetail>;
}

/** `addEventListener` and `removeEventListener`, as they apply to an element's own events. */
export type Listening<Events> = <Name extends keyof Events>(
  name: Name,
  listener: (event: Events[Name]) => unknown,
  options?: boolean | AddEventListenerOptions,
) => void;

/** Which game is on the table. */
export const dealFacts = ({ deal, variant, tally: { daily } }: Game, variantName: string): object => ({
  deal,
  [variantName]: variant,
  ...(daily && { daily }),
});

/** The events that tell a site of a change, as names and details. */
export function eventsOf(change: Change, game: Game, variantName: string): [name: string, detail: object][] {
  const { deal, moveCount, score } = game;
  if (change.kind === 'deal') return [['deal', { ...dealFacts(game, variantName), reason: change.reason }]];
  const { kind, step, source } = change;
  const scored = score === undefined ? {} : { score };
  const facts = kind === 'move' && { ...step.move, cards: step.cards, auto: step.auto, source, ...scored };
  const stepped: [string, object] = [kind, { deal, ...facts, moveCount }];
  if (!change.isFirstWin) return [stepped];
  const { hintsUsed, undosUsed, assisted } = game.tally;
  const { elapsed, state } = game;
  return [
    stepped,
    ['win', { ...dealFacts(game, variantName), moveCount, elapsed, hintsUsed, undosUsed, assisted, state, ...scored }],
  ];
}
