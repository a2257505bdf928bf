import { css, html, type CSSResult, type TemplateResult } from 'lit';
import { dateOf, dayOf, WEEK } from '../core/dates.js';
import { formatDate, weekStartOf } from '../locale/phrases.js';
import type { T } from '../locale/translate.js';
import { streakOf, type IsWon } from '../play/dailies.js';
import { today } from '../play/deals.js';
import type { Owner } from '../play/owner.js';
import { icon, ICONS } from '../shell/controls.js';

/** Whether today's deal is neither won nor on the table. */
export const isDailyWaiting = (owner: Pick<Owner, 'game' | 'dailyWins'>, variant = owner.game.variant): boolean =>
  !owner.dailyWins(variant)(today()) && !(owner.game.tally.daily === today() && owner.game.variant === variant);

/** For the win panel of a daily deal: the won days of that deal's week, and the streak. */
export function dailyWeek(t: T, isWonOn: IsWon, daily: string): TemplateResult {
  const days = Array.from({ length: WEEK }, (_, index) => {
    const date = dateOf(weekStartOf(t, dayOf(daily)) + index);
    const name = formatDate(t, date, { weekday: 'long' });
    return isWonOn(date)
      ? html`<span role="img" class="won" aria-label=${t('dayWon', { date: name })}>${icon(ICONS.tick)}</span>`
      : html`<span role="img" aria-label=${name}>${formatDate(t, date, { weekday: 'narrow' })}</span>`;
  });
  const n = streakOf(today(), isWonOn);
  const streak = html`<b role="img" aria-label=${t('dayStreak', { n })} .textContent=${t('dayCount', { n })}></b>`;
  return html`<p class="week">${days}${n ? streak : ''}</p>`;
}

export const dailyStyles: CSSResult = css`
  /* On a button that leads to today's deal, while that is still to be played. */
  .waits::after {
    content: '';
    display: inline-block;
    width: 8px;
    height: 8px;
    margin-left: 0.3em;
    border-radius: 50%;
    background: var(--mark);
    box-shadow: 0 0 0 1px #0006;
  }
  .week {
    display: flex;
    justify-content: center;
    gap: 0.2em;
    height: 1.7em;
    flex: none;
    margin-top: 0.2em;
    font-size: 0.85em;
  }
  .week span {
    display: grid;
    place-items: center;
    width: 2em;
    border-radius: 0.6em;
    font-size: 0.9em;
    background: var(--wash);
  }
  .week b {
    align-self: center;
    margin-left: 0.3em;
    white-space: nowrap;
  }
  .week .won {
    color: var(--on-accent);
    background: var(--accent);
  }
  .week .icon {
    width: 1.1em;
    stroke-width: 3;
  }
`;
