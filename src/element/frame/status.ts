import { html, noChange, type TemplateResult } from 'lit';
import type { Score } from '../../core/link.js';
import { formatTime, markHelp, sayDeal } from '../../locale/phrases.js';
import type { T } from '../../locale/translate.js';
import { text } from '../../panels/controls.js';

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

const sayChallenge = (t: T, score: Score): string =>
  markHelp(t, t('toBeat', { n: score.moveCount, time: formatTime(score.elapsed) }), score);

export const status = (
  t: T,
  { remark, deal, moveCount, elapsed, dragging, verdict, challenge }: Status,
): TemplateResult =>
  html`<div class="status" part="status">
    ${challenge && html`<p>${text(sayChallenge(t, challenge))}</p>`}
    <p>${text(remark || '\u00a0')} ${verdict?.(t)}</p>
    <p>
      ${text(sayDeal(t, deal))} ${text(t('moveCount', { n: moveCount }))}
      ${elapsed === undefined ? '' : html`<span role="timer" aria-label=${t('time')} .textContent=${dragging ? noChange : formatTime(elapsed)}></span>`}
    </p>
  </div>`;
