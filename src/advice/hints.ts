import type { Coach } from '../coach/coach.js';
import type { SearchControls, Verdict } from '../coach/oracle.js';
import type { Tip } from '../coach/strategy.js';
import { hasSecrets, hiddenCount, type Move, usesStock } from '../core/position.js';
import { wording, type T } from '../locale/translate.js';
import type { Owner } from '../play/owner.js';
import type { Pointing } from '../table/scene.js';
import type { Table } from '../table/table.js';
import { action, type Announcer, type Notice } from '../shell/announcer.js';
import type { GameDescription } from '../games/description.js';
import type { Dialogs } from '../shell/dialogs.js';
import type { SolverClient } from './solver-client.js';
import { pointingOf, sayReason, sayTip } from './tips.js';

/**
 * With `unknown`, the move is not proved to win: it comes from the fair player or from rules of thumb. `cancelled` means
 * that the position changed first.
 */
export type HintStatus = Verdict | 'cancelled' | 'disabled';

export interface Hint<M extends Move = Move> {
  readonly move: M | null;
  readonly status: HintStatus;
}

/** Who asks: the site, the player by the Hint button, or the player for a fair hint whatever the setting. */
export type Asker = 'site' | 'player' | 'fair';

/** A `tip` is a winning move in a game that is winnable, and otherwise a fair one. */
interface Found {
  readonly status: Verdict;
  readonly tip?: Tip;
  /** The hint was to be a winning one, but no win was found. */
  readonly isUnsure?: boolean;
  /** Another fair move was asked for, and there is none. */
  readonly isOnly?: boolean;
}

interface Ports {
  readonly owner: Owner;
  readonly announcer: Announcer;
  readonly dialogs: Pick<Dialogs, 'open'>;
  readonly table: Pick<Table, 'point'>;
  readonly solver: SolverClient;
  /** Called with each hint that is given. */
  readonly given: (hint: Hint) => void;
}

/** An unchecked hint steers clear of this many of the latest positions. */
const POSITIONS_REMEMBERED = 200;

/** Asks the coach for a move, marks it on the table, and says what it is for. */
export class Hints {
  readonly #game: Pick<GameDescription, 'words' | 'solver'>;
  readonly #ports: Ports;
  /** The hint that is on its way, with the signal of its position. */
  #pending?: { readonly signal: AbortSignal; readonly hint: Promise<Hint> };
  /** The signal of the last position that had a hint. */
  #lastHinted?: AbortSignal;
  /** How many fair moves have been shown in this position. */
  #fairShown = 0;
  /** For each kind of hint, the signal of the first position that had one. */
  readonly #firstHinted: { winning?: AbortSignal; fair?: AbortSignal } = {};
  /** Whether the player has been told that the game is lost, and has not undone since. Hints are then fair ones. */
  #playsOn = false;
  /** Whether a search has settled nothing. Another would fail too, until the player undoes or uses the stock. */
  #hasFailed = false;

  constructor(game: Pick<GameDescription, 'words' | 'solver'>, ports: Ports) {
    this.#game = game;
    this.#ports = ports;
    ports.owner.on('position', (change) => {
      this.#fairShown = 0;
      this.#playsOn &&= change.kind === 'move';
      this.#hasFailed &&= change.kind === 'move' && !usesStock(change.step.move);
    });
  }

  give(asker: Asker): Promise<Hint> {
    const { signal } = this.#ports.solver;
    if (this.#pending?.signal !== signal) this.#pending = { signal, hint: this.#answer(asker, signal) };
    return this.#pending.hint;
  }

  async #answer(asker: Asker, signal: AbortSignal): Promise<Hint> {
    const { owner, solver, given } = this.#ports;
    const found = await solver.consult((coach, controls) => this.#find(asker, coach, controls), true);
    if (signal.aborted) return { move: null, status: 'cancelled' };
    this.#pending = undefined;
    const status = found?.status ?? 'unknown';
    let move: Move | undefined;
    if (found?.tip) move = this.#show(found.tip, found, asker === 'player', signal);
    else if (!found || (status === 'unknown' && !this.#game.solver?.peeks)) move = this.#guess();
    else if (status === 'unknown') this.#sayNoFairMove();
    else owner.assist();
    const hint = { move: move ?? null, status };
    owner.countHint();
    given(hint);
    return structuredClone(hint);
  }

  async #find(asker: Asker, coach: Coach, controls: Required<SearchControls>): Promise<Found> {
    const { owner } = this.#ports;
    const { position, history, moveCount } = owner.game;
    const previous = moveCount ? history.positionAt(moveCount - 1) : undefined;
    this.#playsOn ||= asker === 'fair';
    const wantsFair = owner.settings.hints === 'fair' || (asker !== 'site' && this.#playsOn);
    const fairTip = (): Promise<Tip | undefined> => coach.fairHint(position, controls, previous);
    if (wantsFair && this.#game.solver?.peeks) {
      if (asker !== 'player' || !this.#fairShown) return { status: 'unknown', tip: await fairTip() };
      const tips = await coach.fairHints(position, controls, previous);
      return { status: 'unknown', tip: tips[this.#fairShown % tips.length], isOnly: tips.length === 1 };
    }
    const suggestion = await coach.hint(position, controls, previous, !this.#hasFailed);
    this.#hasFailed = suggestion.verdict === 'unknown';
    if (suggestion.verdict === 'winnable') return { status: 'winnable', tip: suggestion };
    if (suggestion.verdict === 'unknown') return { status: 'unknown', tip: await fairTip(), isUnsure: true };
    this.#playsOn = true;
    return { status: 'lost' };
  }

  #sayNoFairMove(): void {
    const { announcer, dialogs } = this.#ports;
    const actions = [action('newGame', () => dialogs.open('newGame'))];
    if (announcer.state) announcer.declare(announcer.state);
    else announcer.notify({ text: wording('noFairMove'), actions });
  }

  /** `inSteps` lets the player's setting give the goal first, and the move on a second press. Gives the move if it shows. */
  #show(tip: Tip, { status, isUnsure, isOnly }: Found, inSteps: boolean, signal: AbortSignal): Move | undefined {
    const { owner } = this.#ports;
    const goal = inSteps && owner.settings.goalFirst && this.#lastHinted !== signal ? tip.reason : undefined;
    const move = goal ? undefined : tip.move;
    const words = goal
      ? { text: (t: T) => t('goalFirst', { reason: sayReason(t, goal) }) }
      : sayTip(this.#game.words, owner.game.position, tip);
    if (move && status !== 'winnable') this.#fairShown++;
    const caveat =
      isUnsure || isOnly
        ? { detail: wording(isUnsure ? 'noWinFound' : 'noOtherMove') }
        : this.#discloseKnowledge(status === 'winnable' ? 'winning' : 'fair', signal);
    owner.assist();
    this.#point({ ...pointingOf(tip), move }, { ...words, lasting: true, ...caveat });
    this.#lastHinted = signal;
    return move;
  }

  /**
   * The first winning hint and the first fair hint each say which unseen cards they know. A second press in that position
   * says it again.
   */
  #discloseKnowledge(kind: 'winning' | 'fair', signal: AbortSignal): Pick<Notice, 'detail' | 'actions'> {
    const { owner } = this.#ports;
    const { position } = owner.game;
    if (!this.#game.solver?.peeks || !hasSecrets(position)) return {};
    this.#firstHinted[kind] ??= signal;
    if (this.#firstHinted[kind] !== signal) return {};
    if (kind === 'fair') return position.waste && position.stock?.length ? { detail: wording('knowsStock') } : {};
    // Klondike's stock is known to fair hints too.
    if (position.waste && !hiddenCount(position)) return {};
    const goFair = (): unknown => {
      owner.changeSettings({ hints: 'fair' });
      return this.give('player');
    };
    return { detail: wording('knowsHidden'), actions: [action('useFairHints', goFair)] };
  }

  /** The game's rules of thumb, for when nothing better can be had. */
  #guess(): Move | undefined {
    const { owner } = this.#ports;
    const { words, solver } = this.#game;
    const { history, position } = owner.game;
    const seen = [history.start, ...history.played.slice(-POSITIONS_REMEMBERED).map((step) => step.position)];
    const move = solver?.guess(position, seen);
    this.#point(
      { move, column: move?.to },
      {
        text: (t) => (move ? t('uncheckedHint', { move: words.sayMove(t, position, move) }) : t('notSure')),
        lasting: Boolean(move),
      },
    );
    return move;
  }

  /** The marks on the table last as long as their notice. */
  #point(pointing: Pointing, notice: Notice): void {
    const { table, announcer } = this.#ports;
    announcer.notify({ ...notice, closed: () => table.point() });
    table.point(pointing);
  }
}
