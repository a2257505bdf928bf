import { css, type CSSResult, html, type TemplateResult } from 'lit';
import { teach } from '../advice/tips.js';
import { type T, wording } from '../locale/translate.js';
import { button } from '../shell/controls.js';
import type { PastGame } from '../storage/past.js';
import type { Result } from '../storage/result.js';

const WINS_CHARTED = 30;
/** The habits that have a name among the texts, as `<key>Habit`. */
const HABITS = ['fillsLastCell', 'spendsColumn', 'buriesCard', 'homeTooSoon', 'strandsCard'];

/** The latest wins that have a par, the oldest first: a bar for the moves, and a line across it for par. */
export function parChart(t: T, results: readonly Result[]): TemplateResult | '' {
  const wins = results
    .flatMap(({ win, par }) => (win && par ? { moves: win.moveCount, par } : []))
    .slice(-WINS_CHARTED);
  if (wins.length < 2) return '';
  const tallest = Math.max(...wins.flatMap(({ moves, par }) => [moves, par]));
  const figures = wins.map(({ moves, par }) => `${moves}/${par}`).join(', ');
  return html`<figure class="progress">
    <div role="img" aria-label=${figures}>
      ${wins.map(({ moves, par }) => html`<span .style=${`--moves:${moves / tallest};--par:${par / tallest}`}></span>`)}
    </div>
    <figcaption class="aside">${teach('parChart')(t)}</figcaption>
  </figure>`;
}

/** Names the habit that has lost the most of some games. `practise` is given those games. */
export function costliestHabit(
  t: T,
  games: readonly PastGame[],
  practise: (games: PastGame[]) => unknown,
): TemplateResult | '' {
  const [worst] = HABITS.map((key) => games.filter(({ habit }) => habit === key)).sort((a, b) => b.length - a.length);
  if (!worst.length) return '';
  const habit = wording<string>(`${worst[0].habit}Habit`)(t);
  return html`<p .textContent=${teach('costliestHabit', { habit, n: worst.length })(t)}></p>
    ${button(teach('practiseHabit')(t), () => practise(worst))}`;
}

export const progressStyles: CSSResult = css`
  .progress div {
    display: flex;
    gap: 2px;
    height: 4em;
    border-bottom: 1px solid var(--line);
    forced-color-adjust: none;
  }
  .progress span {
    position: relative;
    flex: 0 1 1.6em;
    background: linear-gradient(
      to top,
      color-mix(in srgb, var(--accent) 45%, transparent) calc(var(--moves) * 100%),
      transparent 0
    );
  }
  .progress span::after {
    content: '';
    position: absolute;
    inset: auto 0 calc(var(--par) * 100% - 2px);
    border-top: 2px solid var(--text);
  }
`;
