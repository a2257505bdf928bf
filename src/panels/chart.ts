import { html, type TemplateResult } from 'lit';
import type { Bar } from '../coach/chart.js';
import type { Review } from '../coach/review.js';
import type { T } from '../locale/translate.js';
import { teach } from '../advice/tips.js';

const KINDS = { good: 'onCourse', wasteful: 'wastedMoves', lost: 'lostMoves', unknown: 'unknownMoves' } as const;

/** Numbers would be taken for those of moves. */
export const PINS = 'ABC';

const kindOf = ({ verdict, wasted }: Bar): keyof typeof KINDS =>
  wasted ? 'wasteful' : verdict === 'winnable' ? 'good' : verdict;

/** A game as bars, each as wide as its moves and as high as the way that is left. The key moments have their pins. */
export function chart(t: T, { bars, moments }: Review): TemplateResult {
  const tallest = Math.max(1, ...bars.map(({ remaining = 0 }) => remaining));
  function draw(bar: Bar): TemplateResult {
    const pin = PINS.charAt(moments.findIndex(({ moveCount }) => moveCount === bar.from));
    const part = (kind: string, moves: number, mark = ''): TemplateResult =>
      html`<span class=${kind} .style=${`--moves:${moves};--height:${(bar.remaining ?? tallest) / tallest}`}
        >${mark && html`<b class="pin">${mark}</b>`}</span
      >`;
    // A bar of several moves marks no more of them than it lost.
    const unmarked = bar.wasted && Math.max(bar.to - bar.from - bar.wasted, 0);
    return html`${unmarked ? part(kindOf({ ...bar, wasted: 0 }), unmarked) : ''}${part(kindOf(bar), bar.to - bar.from - unmarked, pin)}`;
  }
  const kinds = [...new Set(bars.map(kindOf))];
  return html`<div class="timeline" role="img" aria-label=${teach('timeline')(t)}>${bars.map(draw)}</div>
    <p class="legend aside">
      ${kinds.map((kind) => html`<span class=${kind}>${teach(KINDS[kind])(t)}</span>`)}
      <i>${teach('timelineHelp')(t)}</i>
    </p>`;
}
