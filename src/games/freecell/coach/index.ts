import type { Mentor } from '../../../element/solitaire.js';
import type { T } from '../../../locale/translate.js';
import type { Position } from '../engine/position.js';
import type { Step } from '../engine/rules.js';
import type { solve as solver } from '../solver/index.js';
import { own } from '../texts/keys.js';
import { type Reason, reasonOf } from './reason.js';
import { strategyWith } from './strategy.js';

/** Each kind's text for what the move does at once, and for what it leads to. */
const KEYS = {
  wins: ['wins', 'winsLater'],
  frees: ['frees', 'freesLater'],
  empties: ['empties', 'emptiesLater'],
  goesHome: ['goesHome'],
  makesPlace: ['makesPlace'],
  clearsCell: ['clearsCell'],
  reaches: ['reaches'],
} as const;

function sayReason(t: T, { kind, moves, card, column }: Reason): string {
  const [now, later = now] = KEYS[kind];
  return own(t)(moves > 1 ? later : now, { card: card ?? '', column: column ?? '', n: moves });
}

export const mentorWith = (solve: typeof solver): Mentor<Position> => ({
  ...strategyWith(solve),
  explain(position, line: readonly Step[]) {
    const reason = reasonOf(position, line);
    return reason && { text: (t) => sayReason(t, reason), card: reason.card };
  },
});
