import { wording } from '../locale/translate.js';
import type { Owner } from '../play/owner.js';
import type { May } from '../play/permissions.js';
import { action, type Announcer } from '../shell/announcer.js';
import type { Dialogs } from '../shell/dialogs.js';
import type { SolverClient } from './solver-client.js';
import type { Verdicts } from './verdicts.js';

interface Ports {
  readonly owner: Owner;
  readonly may: May;
  readonly announcer: Announcer;
  readonly dialogs: Pick<Dialogs, 'open'>;
  readonly solver: SolverClient;
  readonly verdicts: Verdicts;
}

/** A short search. Unless it proves the start lost, the game may have a winnable position to go back to. */
const CHECKED_NODES = 200_000;

/** Says when the game is at a dead end, and offers the ways out. */
export class DeadEnd {
  readonly #ports: Ports;
  /** Undefined until the solver has looked at this game's start. */
  #hasWayBack?: boolean;
  /** The signal of the latest look at the start. */
  #looking?: AbortSignal;

  constructor(ports: Ports) {
    const { owner } = ports;
    this.#ports = ports;
    owner.on('position', ({ kind }) => {
      if (kind === 'deal') this.#hasWayBack = undefined;
      if (owner.isStuck) this.#show(false);
    });
    owner.on('deadEnd', () => this.#show(true));
  }

  /** Renews the notice's buttons, unless the player has closed it. */
  refresh(): void {
    if (this.#ports.owner.isStuck && this.#ports.announcer.state) this.#show(false);
  }

  #show(isNews: boolean): void {
    const { owner, may, announcer, dialogs, verdicts } = this.#ports;
    const hasMoves = owner.game.moveCount > 0;
    const mayRewind = hasMoves && may().advice;
    // No single tap replaces a game that has moves, so Restart is in the dialog.
    const actions = [
      ...(hasMoves
        ? [
            mayRewind && this.#hasWayBack
              ? action('rewind', () => verdicts.rewind())
              : action('undo', () => owner.undo()),
          ]
        : []),
      ...(mayRewind ? [action('review', () => dialogs.open('review'))] : []),
      action(may().otherDeal ? 'newGame' : 'startOver', () => dialogs.open('newGame')),
    ];
    announcer.declare({ text: wording('noMoves'), actions }, isNews);
    if (mayRewind && this.#hasWayBack === undefined && this.#looking?.aborted !== false) void this.#lookForWayBack();
  }

  async #lookForWayBack(): Promise<void> {
    const { owner, solver } = this.#ports;
    this.#looking = solver.signal;
    const solution = await solver.ask((coach, signal) =>
      coach.solve(owner.game.origin.start, { goal: 'first', nodeLimit: CHECKED_NODES, signal }),
    );
    if (!solution) return;
    this.#hasWayBack = solution.status !== 'unsolvable';
    this.refresh();
  }
}
