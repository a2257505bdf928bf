import { css, html, type CSSResult, type TemplateResult } from 'lit';
import { dateOf, dayOf, mondayOf, WEEK } from '../core/dates.js';
import { formatDate } from '../locale/phrases.js';
import type { T } from '../locale/translate.js';
import { streakOf, type IsWon } from '../play/dailies.js';
import { today } from '../play/deals.js';
import { icon, ICONS } from '../shell/controls.js';

/** The status line's button. It leads to today's deal, or once that is won, to the calendar. */
export function dailyButton(t: T, isWonOn: IsWon, play: () => unknown, openCalendar: () => unknown): TemplateResult {
  const isWon = isWonOn(today());
  const streak = streakOf(today(), isWonOn);
  const label = [t(isWon ? 'dailyWon' : 'dailyWaits'), ...(streak ? [t('dayStreak', { n: streak })] : [])].join(' ');
  const long = [...(isWon ? [] : [t('today')]), ...(streak ? [t('dayCount', { n: streak })] : [])].join(' · ');
  return html`<button
    type="button"
    class="daily ${isWon ? '' : 'waits'}"
    title=${label}
    aria-label="${long}: ${label}"
    @click=${isWon ? openCalendar : play}
  >
    ${icon(isWon ? ICONS.tick : ICONS.calendar)}
    <span class="short" aria-hidden="true" .textContent=${streak || ''}></span>
    <span class="long" aria-hidden="true" .textContent=${long}></span>
  </button>`;
}

/** For the win panel of a daily deal: the won days of that deal's week, and the streak. */
export function dailyWeek(t: T, isWonOn: IsWon, daily: string): TemplateResult {
  const days = Array.from({ length: WEEK }, (_, index) => {
    const date = dateOf(mondayOf(dayOf(daily)) + index);
    const name = formatDate(t, date, { weekday: 'long' });
    return isWonOn(date)
      ? html`<span role="img" class="won" aria-label=${t('dayWon', { date: name })}>${icon(ICONS.tick)}</span>`
      : html`<span role="img" aria-label=${name}>${formatDate(t, date, { weekday: 'short' }).slice(0, 2)}</span>`;
  });
  const n = streakOf(today(), isWonOn);
  const streak = html`<b role="img" aria-label=${t('dayStreak', { n })} .textContent=${t('dayCount', { n })}></b>`;
  return html`<p class="week">${days}${n ? streak : ''}</p>`;
}

export const dailyStyles: CSSResult = css`
  button.daily {
    position: relative;
    flex: none;
    display: flex;
    align-items: center;
    gap: 0.3em;
    min-height: 24px;
    margin-block: -3px;
    padding: 0 0.6em;
    border: 0;
    border-radius: 1em;
    background: color-mix(in srgb, currentColor 6%, transparent);
  }
  /* It reaches past its edges, to be large enough for a finger. */
  .daily::before {
    content: '';
    position: absolute;
    inset: -16px -4px 0;
  }
  .daily .icon {
    width: 1.1em;
  }
  .daily.waits::after {
    content: '';
    width: 0.5em;
    height: 0.5em;
    border-radius: 50%;
    background: var(--mark);
  }
  .daily .long,
  .daily .short:empty {
    display: none;
  }
  /* It has its words on a wide table, and on an upright phone, where it has a line of its own. */
  @container game (width >= 60em) or ((width < 34em) and (height >= 560px)) {
    .daily .long {
      display: inline;
    }
    .daily .short {
      display: none;
    }
  }
  @container game (width < 34em) and (height >= 560px) {
    button.daily {
      position: absolute;
      right: 0.6em;
      min-height: 30px;
      translate: 0 -32px;
    }
    .daily::before {
      inset-block: -7px;
    }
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
