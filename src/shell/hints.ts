import type { Verdict } from '../coach/oracle.js';
import type { Reason } from '../coach/strategy.js';
import { type Move, usesStock } from '../core/position.js';
import { sketchMove } from '../locale/moves.js';
import { type T, wording } from '../locale/translate.js';
import type { Owner } from '../play/owner.js';
import type { Pointing } from '../table/scene.js';
import type { Table } from '../table/table.js';
import type { Announcer, Notice } from './announcer.js';
import type { GameDescription } from './description.js';
import type { Questions } from './questions.js';
import type { Verdicts } from './verdicts.js';

/** With `unknown`, any move is unchecked. `cancelled` means that the position changed first. */
export type HintStatus = Verdict | 'cancelled' | 'disabled';

export interface Hint<M extends Move = Move> {
  readonly move: M | null;
  readonly status: HintStatus;
}

interface Ports {
  readonly owner: Pick<Owner, 'game' | 'waiting' | 'settings' | 'assist' | 'countHint'>;
  readonly questions: Pick<Questions, 'hasCoach' | 'signal' | 'consult'>;
  readonly verdicts: Pick<Verdicts, 'tell'>;
  readonly table: Pick<Table, 'point'>;
  readonly announcer: Pick<Announcer, 'notify'>;
  /** Hears of each hint that is shown. */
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

  constructor(game: Pick<GameDescription, 'words' | 'solver'>, ports: Ports) {
    this.#game = game;
    this.#ports = ports;
  }

  /** `inSteps` lets the player's setting give the goal first, and the move on a second press. */
  give(inSteps: boolean): Promise<Hint> {
    const { owner, questions } = this.#ports;
    const { signal } = questions;
    if (!questions.hasCoach) return Promise.resolve({ move: null, status: 'disabled' });
    if (owner.game.won) return Promise.resolve({ move: null, status: 'winnable' });
    if (owner.waiting) return Promise.resolve({ move: null, status: 'cancelled' });
    if (this.#pending?.signal !== signal) this.#pending = { signal, hint: this.#find(inSteps, signal) };
    return this.#pending.hint;
  }

  async #find(inSteps: boolean, signal: AbortSignal): Promise<Hint> {
    const { owner, questions, verdicts, given } = this.#ports;
    const { position } = owner.game;
    const found = await questions.consult(async (coach, asking) => {
      const suggestion = await coach.hint(position, asking);
      if (suggestion.verdict === 'lost') await verdicts.tell('lost', coach, asking);
      return suggestion;
    }, true);
    if (signal.aborted) return { move: null, status: 'cancelled' };
    this.#pending = undefined;
    const hint: Hint =
      found?.verdict === 'winnable'
        ? this.#show(found, inSteps, signal)
        : found?.verdict === 'lost'
          ? { move: null, status: 'lost' }
          : this.#guess();
    owner.countHint();
    given(hint);
    return structuredClone(hint);
  }

  #show({ move, reason }: { move: Move; reason?: Reason }, inSteps: boolean, signal: AbortSignal): Hint {
    const { owner } = this.#ports;
    const { position } = owner.game;
    const isGoalOnly = reason && inSteps && owner.settings.goalFirst && this.#lastHinted !== signal;
    const withReason = (said: string, t: T): string => {
      if (!reason) return said;
      const { key, ...facts } = reason;
      return t(isGoalOnly ? 'goalFirst' : 'hintWithReason', { move: said, reason: wording<string>(key, facts)(t) });
    };
    const inWords = (t: T): string => this.#game.words.sayMove(t, position, move);
    owner.assist();
    this.#point(
      { card: reason?.card, column: reason?.column, move: isGoalOnly ? undefined : move },
      {
        text: (t) => withReason(usesStock(move) ? inWords(t) : `${sketchMove(t, position, move)}.`, t),
        spoken: (t) => withReason(inWords(t), t),
        detail: this.#lastHinted ? undefined : this.#game.solver?.preface,
        lasting: true,
      },
    );
    this.#lastHinted = signal;
    return { move: isGoalOnly ? null : move, status: 'winnable' };
  }

  /** The game's best guess, for when the solver has no answer. */
  #guess(): Hint {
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
    return { move: move ?? null, status: 'unknown' };
  }

  /** The marks on the table last as long as their notice. */
  #point(pointing: Pointing, notice: Notice): void {
    const { table, announcer } = this.#ports;
    announcer.notify({ ...notice, closed: () => table.point() });
    table.point(pointing);
  }
}
