import { html, noChange, type TemplateResult } from 'lit';
import { formatTime, sayDeal } from '../../locale/phrases.js';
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
  readonly verdict?: (t: T) => unknown;
}

export const status = (t: T, { remark, deal, moveCount, elapsed, dragging, verdict }: Status): TemplateResult =>
  html`<div class="status" part="status">
    <p>
      <span>${remark || '\u00a0'}</span>
      ${verdict?.(t)}
    </p>
    <p>
      <span>${sayDeal(t, deal)}</span>
      <span>${t('moveCount', { n: moveCount })}</span>
      ${elapsed === undefined ? '' : html`<span role="timer" aria-label=${t('time')}>${dragging ? noChange : formatTime(elapsed)}</span>`}
    </p>
  </div>`;
