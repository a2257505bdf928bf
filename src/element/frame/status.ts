import { html, noChange, type TemplateResult } from 'lit';
import type { Score } from '../../core/link.js';
import { formatTime, markHelp, sayDeal } from '../../locale/phrases.js';
import type { T } from '../../locale/translate.js';

export interface Status {
  /** The game's own part. Its line stays even when it is empty, so that the board keeps its size. */
  readonly remark: string;
  readonly deal: number | null;
  readonly moveCount: number;
  /** Nothing if the timer is hidden. */
  readonly elapsed?: number;
  /** Keeps the digits as they are: new ones need a layout, which a drag must not wait for. */
  readonly dragging: boolean;
  readonly challenge?: Score;
  readonly verdict?: (t: T) => unknown;
}

/** A page translator swaps text nodes for its own, so a text that changes is set on its element. */
const figure = (text: string): TemplateResult => html`<span .textContent=${text}></span>`;

const sayChallenge = (t: T, score: Score): string =>
  markHelp(t, t('toBeat', { n: score.moveCount, time: formatTime(score.elapsed) }), score);

export const status = (
  t: T,
  { remark, deal, moveCount, elapsed, dragging, verdict, challenge }: Status,
): TemplateResult =>
  html`<div class="status" part="status">
    ${challenge && html`<p>${figure(sayChallenge(t, challenge))}</p>`}
    <p>${figure(remark || '\u00a0')} ${verdict?.(t)}</p>
    <p>
      ${figure(sayDeal(t, deal))} ${figure(t('moveCount', { n: moveCount }))}
      ${elapsed === undefined ? '' : html`<span role="timer" aria-label=${t('time')} .textContent=${dragging ? noChange : formatTime(elapsed)}></span>`}
    </p>
  </div>`;
