import type { Verdict } from '../coach/oracle.js';
import { findTurningPoint } from '../coach/turning-point.js';
import { wording, type Wording } from '../locale/translate.js';
import type { Owner } from '../play/owner.js';
import type { Action, Announcer } from './announcer.js';
import type { Speech } from './solitaire.js';

export interface RewindPorts {
  readonly owner: Pick<Owner, 'game' | 'goTo'>;
  readonly announcer: Pick<Announcer, 'notify'>;
  readonly speech: Pick<Speech, 'sayMove'>;
  waysOut(isLostFromStart: boolean): Action[];
}

/** Undoes a game that is proved lost to its last winnable position, and says which move lost it. */
export async function rewind(ports: RewindPorts, verdictOf: (position: unknown) => Promise<Verdict>): Promise<boolean> {
  const { owner, announcer, speech } = ports;
  const { history, moveCount } = owner.game;
  const { winnable, lost } = await findTurningPoint(moveCount, (count) => verdictOf(history.positionAt(count)));
  if (winnable < 0) {
    const text = wording(lost ? 'noTurningPoint' : 'impossible');
    announcer.notify({ text, actions: ports.waysOut(true), lasting: true });
    return false;
  }
  const before = history.positionAt(winnable);
  const { move } = history.steps[winnable];
  owner.goTo(winnable);
  const text: Wording = (t) =>
    lost === winnable + 1 ? t('rewound', { n: lost, move: speech.sayMove(t, before, move) }) : t('rewoundUnsure');
  // A listener of the undo may have moved on already.
  if (owner.game.position === before) announcer.notify({ text, lasting: true });
  return true;
}
