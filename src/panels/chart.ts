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
    const style = `--moves:${bar.to - bar.from};--height:${(bar.remaining ?? tallest) / tallest}`;
    return html`<span class=${kindOf(bar)} .style=${style}>${pin && html`<b class="pin">${pin}</b>`}</span>`;
  }
  const kinds = [...new Set(bars.map(kindOf))];
  return html`<div class="timeline" role="img" aria-label=${teach('timeline')(t)}>${bars.map(draw)}</div>
    <p class="legend aside">
      ${kinds.map((kind) => html`<span class=${kind}>${teach(KINDS[kind])(t)}</span>`)}
      <i>${teach('timelineHelp')(t)}</i>
    </p>`;
}
