import type { Engine } from '../core/engine.js';
import { wording } from '../locale/translate.js';
import type { Owner } from '../play/owner.js';
import { action, type Announcer } from './announcer.js';
import type { Commands } from './commands.js';
import type { Questions } from './questions.js';

interface Ports {
  readonly owner: Pick<Owner, 'game' | 'subscribe'>;
  readonly announcer: Pick<Announcer, 'declare' | 'state'>;
  readonly questions: Pick<Questions, 'ask' | 'hasCoach' | 'signal'>;
  readonly commands: () => Pick<Commands, 'undo' | 'restart' | 'rewind' | 'open'>;
  /** Whether the deal is known to be lost from its start. */
  readonly isDoomed: () => boolean;
}

/** A short search. A start that it does not prove lost may have a way back. */
const CHECKED_NODES = 200_000;

/** Says when no useful move is left, and offers the ways out. */
export class DeadEnd {
  /** Whether the last change led into the dead end, from outside it. */
  isNews = false;
  readonly #ports: Ports;
  #isStuck = false;
  /** Once the solver has looked at this game's start, whether it can be won for all that is known. */
  #hasWayBack?: boolean;

  constructor(engine: Engine, ports: Ports) {
    this.#ports = ports;
    ports.owner.subscribe(({ kind }) => {
      const wasStuck = this.#isStuck && kind !== 'deal';
      if (kind === 'deal') this.#hasWayBack = undefined;
      // No move leads out of a dead end.
      this.#isStuck = (wasStuck && kind !== 'undo') || engine.isStuck(ports.owner.game.position);
      this.isNews = this.#isStuck && !wasStuck;
      if (!this.#isStuck) return;
      this.#show(this.isNews);
      if (this.#hasWayBack === undefined && this.#mayRewind) void this.#lookForWayBack();
    });
  }

  get #mayRewind(): boolean {
    const { owner, questions, isDoomed } = this.#ports;
    return questions.hasCoach && owner.game.moveCount > 0 && !isDoomed();
  }

  /** Also after a change of `no-hints`. */
  refresh(): void {
    if (this.#isStuck && this.#ports.announcer.state) this.#show(false);
  }

  #show(isNews: boolean): void {
    const { owner, announcer, commands } = this.#ports;
    const { undo, restart, rewind, open } = commands();
    const actions = [
      ...(owner.game.moveCount ? [action('undo', undo), action('startOver', restart)] : []),
      this.#hasWayBack && this.#mayRewind ? action('rewind', rewind) : action('newGame', () => open('newGame')),
    ];
    announcer.declare({ text: wording('noMoves'), actions }, isNews);
  }

  async #lookForWayBack(): Promise<void> {
    const { owner, questions } = this.#ports;
    const { signal } = questions;
    const solution = await questions.ask(
      (coach) => coach.solve(owner.game.origin.start, { goal: 'first', nodeLimit: CHECKED_NODES, signal }),
      signal,
    );
    if (!solution || signal.aborted) return;
    this.#hasWayBack = solution.status !== 'unsolvable';
    this.refresh();
  }
}
