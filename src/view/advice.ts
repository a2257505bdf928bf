import { html, type TemplateResult } from 'lit';
import type { Verdict } from '../coach/oracle.js';
import type { Reason } from '../games/freecell/coach/reason.js';
import type { CoachT } from '../locale/coach.js';

/** A reason as the predicate of a sentence about the move. */
export function sayReason(t: CoachT, { kind, moves, card, column }: Reason): string {
  const isLater = moves > 1 && (kind === 'wins' || kind === 'frees' || kind === 'empties');
  return t(isLater ? `${kind}Later` : kind, { card: card ?? '', column: column ?? '', n: moves });
}

const TINTS = { winnable: '#b5f0cf', lost: '#ffc9c2', unknown: '#e8e8e2' };
const BADGE = 'flex:none;padding:0 .6em;border-radius:1em;color:#111';

/** The live verdict, for the status line. */
export const badge = (verdict: Verdict, text: string): TemplateResult =>
  html`<span class="verdict" .style=${`${BADGE};background:${TINTS[verdict]}`}>${text}</span>`;
