import type { Reason } from '../coach/reason.js';
import type { CoachT } from '../locale/coach.js';

/** A reason as the predicate of a sentence about the move. */
export function sayReason(t: CoachT, { kind, moves, card, column }: Reason): string {
  const isLater = moves > 1 && (kind === 'wins' || kind === 'frees' || kind === 'empties');
  return t(isLater ? `${kind}Later` : kind, { card: card ?? '', column: column ?? '', n: moves });
}
