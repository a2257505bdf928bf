import type { Advisor } from '../advice/advisor.js';
import type { Hint } from '../advice/hints.js';
import type { EVENTS } from '../boot/frame-page.js';
import type { Verdict } from '../coach/oracle.js';
import type { Card } from '../core/cards.js';
import type { Engine } from '../core/engine.js';
import type { ErrorCode } from '../core/errors.js';
import type { Move } from '../core/position.js';
import type { MoveSource, Opened, PositionChange } from '../play/changes.js';
import type { GameView } from '../play/game.js';
import type { Owner } from '../play/owner.js';
import type { Practice } from '../practice/practice.js';
import type { Pause } from '../shell/pause.js';

export interface InGame {
  /** Null for a custom board. */
  readonly deal: number | null;
}

export interface HistoryDetail extends InGame {
  readonly moveCount: number;
}

interface DealFacts extends InGame {
  /** The date, if the deal was asked for as a daily one. */
  readonly daily?: string;
}

export type DealReason = Opened['reason'];

export interface VerdictDetail extends HistoryDetail {
  readonly status: Verdict;
}

/** What a `move` event has beside the move. */
interface MoveFacts extends HistoryDetail {
  readonly cards: readonly Card[];
  /** The cards that then went home by themselves. */
  readonly auto: readonly Card[];
  readonly source: MoveSource;
}

/** What a `win` event has beside the variant. */
interface WinFacts extends HistoryDetail, DealFacts {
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
  /** `bad-` is followed by `deal`, `board`, `state`, `puzzle`, `defaults`, `locked`, `share-url` or the name of the game's variant. */
  readonly code: `bad-${string}` | 'solver-unavailable' | 'solver-error' | 'storage-unavailable' | 'load-failed';
  /** In the game's language. */
  readonly message: string;
  /** For a download that failed, the address that was tried. */
  readonly url?: string;
  /** For a bad board, the engine's code for the fault. */
  readonly reason?: ErrorCode;
}

export interface ShareDetail extends DealFacts {
  readonly kind: 'deal' | 'position' | 'result';
  /** What went to the share sheet or the clipboard, with any link. */
  readonly text: string;
}

export interface PuzzleDetail {
  readonly number: number;
  /** Whether it was solved with no wrong answer and no hint. */
  readonly firstTry: boolean;
}

export type EventName = (typeof EVENTS)[number];

/**
 * The detail of each event: what the element fires, and what a site is told to expect. `Variant` holds a game's variant
 * under its own name, and `Scored` its score, if it keeps one.
 */
export interface Details<M extends Move = Move, Variant = object, Scored = object> {
  deal: DealFacts & Variant & { readonly reason: DealReason };
  move: MoveFacts & M & Scored;
  undo: HistoryDetail;
  redo: HistoryDetail;
  hint: InGame & Hint<M>;
  verdict: VerdictDetail;
  stuck: HistoryDetail;
  win: WinFacts & Variant & Scored;
  'next-game': DealFacts & Variant;
  puzzle: PuzzleDetail;
  share: ShareDetail & Variant;
  pause: InGame;
  resume: InGame;
  'game-error': GameErrorDetail;
}

export type EventMapOf<M extends Move, Variant, Scored = object> = {
  [Name in EventName]: CustomEvent<Details<M, Variant, Scored>[Name]>;
};

type Listening<Events> = <Name extends keyof Events>(
  name: Name,
  listener: (event: Events[Name]) => unknown,
  options?: boolean | AddEventListenerOptions,
) => void;

/** An element's listeners, as they apply to its own events. */
export interface Listened<Events> {
  readonly addEventListener: Listening<Events>;
  readonly removeEventListener: Listening<Events>;
}

/** Which game is on the table. */
export const dealFacts = ({ variantName }: Engine, { deal, variant, tally: { daily } }: GameView): DealFacts => ({
  deal,
  [variantName]: variant,
  ...(daily && { daily }),
});

type Add = <Name extends EventName>(name: Name, detail: Details[Name]) => void;

function addEventsOf(change: PositionChange, engine: Engine, game: GameView, add: Add): void {
  if (change.kind === 'deal') return add('deal', { ...dealFacts(engine, game), reason: change.reason });
  const { deal, moveCount, score } = game;
  const { kind, step, source = 'player' } = change;
  const scored = score === undefined ? {} : { score };
  if (kind === 'move')
    add(kind, { deal, ...step.move, cards: step.cards, auto: step.auto, source, ...scored, moveCount });
  else add(kind, { deal, moveCount });
  if (!change.isFirstWin) return;
  const {
    elapsed,
    state,
    tally: { hintsUsed, undosUsed, assisted },
  } = game;
  add('win', { ...dealFacts(engine, game), moveCount, elapsed, hintsUsed, undosUsed, assisted, state, ...scored });
}

interface Sources {
  readonly owner: Owner;
  readonly advisor: Advisor;
  readonly practice: Practice;
  readonly pause: Pause;
}

/** Turns what the parts announce into the element's events. Gives the function by which the Share dialog fires its own. */
export function reportToSite(
  events: { readonly add: Add; readonly fire: Add; send(): void },
  engine: Engine,
  { owner, advisor, practice, pause }: Sources,
): { shared: (what: Pick<ShareDetail, 'kind' | 'text'>) => void } {
  const now = (): HistoryDetail => ({ deal: owner.game.deal, moveCount: owner.game.moveCount });
  owner.on('position', (change) => addEventsOf(change, engine, owner.game, events.add));
  owner.on('deadEnd', () => events.add('stuck', now()));
  owner.on('done', () => events.send());
  advisor.on('hint', (hint) => events.fire('hint', { deal: owner.game.deal, ...hint }));
  advisor.on('verdict', (status) => events.fire('verdict', { ...now(), status }));
  practice.on('solved', (number, firstTry) => events.fire('puzzle', { number, firstTry }));
  pause.on('change', (paused) => events.add(paused ? 'pause' : 'resume', { deal: owner.game.deal }));
  return { shared: (what) => events.fire('share', { ...dealFacts(engine, owner.game), ...what }) };
}
