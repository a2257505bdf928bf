import { css, type CSSResult, html, nothing, type TemplateResult } from 'lit';
import { dateOf, dayOf } from '../core/dates.js';
import { dailyDealOf } from '../core/engine.js';
import { type T, wording } from '../locale/translate.js';
import { dailyOrigin, today } from '../play/deals.js';
import type { Owner } from '../play/owner.js';
import { icon, iconButton, text } from '../shell/controls.js';
import type { Dealer } from '../shell/dealer.js';
import type { GameDescription } from '../shell/description.js';
import type { InDialog, Panel } from './dialog.js';
import { variantChoice } from './fields.js';

interface Ports {
  readonly owner: Pick<Owner, 'stores'>;
  readonly dealer: Pick<Dealer, 'pickUp'>;
  readonly dialogs: InDialog;
}

interface Days {
  readonly variant: number;
  readonly today: string;
  /** Whether that date's deal has been won, on whatever day. */
  readonly isWon: (date: string) => boolean;
  readonly play: (date: string) => void;
}

const ICONS = { earlier: 'm15 5-7 7 7 7', later: 'm9 5 7 7-7 7', tick: 'm5 12 5 5 9-10' };
const WEEK = 7;
/** Any Monday, as a day. */
const MONDAY = 4;

/** The days in a row that are won, up to today; or up to yesterday, while today is still open. */
export function streakOf(today: string, isWon: (date: string) => boolean): number {
  const last = dayOf(today) - (isWon(today) ? 0 : 1);
  let days = 0;
  while (isWon(dateOf(last - days))) days++;
  return days;
}

const format = (t: T, day: number, options: Intl.DateTimeFormatOptions): string =>
  new Date(dateOf(day)).toLocaleDateString(t.language, { ...options, timeZone: 'UTC' });

/** The first day of the month that is so many after a date's. */
function monthFrom(date: string, months: number): number {
  const first = new Date(`${date.slice(0, -2)}01`);
  first.setUTCMonth(first.getUTCMonth() + months);
  return dayOf(first.toISOString().slice(0, date.length));
}

function dayButton(t: T, day: number, { today, isWon, play }: Days): TemplateResult {
  const date = dateOf(day);
  const won = date <= today && isWon(date);
  const name = format(t, day, { dateStyle: 'long' });
  return html`<button
    type="button"
    part="button"
    class=${won ? 'main' : ''}
    ?disabled=${date > today}
    aria-current=${date === today ? 'date' : nothing}
    aria-label=${won ? t('dayWon', { date: name }) : name}
    @click=${() => play(date)}
  >
    ${text(String(Number(date.slice(-2))))}${won ? icon(ICONS.tick) : ''}
  </button>`;
}

export function calendarPanel(
  game: Pick<GameDescription, 'engine' | 'words'>,
  opensWith: number,
  { owner, dealer, dialogs }: Ports,
): Panel {
  const { engine } = game;
  function daysOf(variant: number): Days {
    const won = new Set(owner.stores.results.all(variant).flatMap(({ deal, win }) => (win ? deal : [])));
    return {
      variant,
      today: today(),
      isWon: (date) => won.size > 0 && won.has(dailyDealOf(engine, date, variant)),
      play: dialogs.atTable((date) => dealer.pickUp(dailyOrigin(engine, date, variant))),
    };
  }
  let props = daysOf(opensWith);
  let offset = 0;
  const choose = (variant: number): void => {
    props = daysOf(variant);
    dialogs.redraw();
  };
  const turn = (by: number): void => {
    offset = Math.min(offset + by, 0);
    dialogs.redraw();
  };
  const body = (t: T): TemplateResult => {
    const first = monthFrom(props.today, offset);
    const days = Array.from({ length: monthFrom(props.today, offset + 1) - first }, (_, index) => first + index);
    const blanks = Array.from({ length: (((first - MONDAY) % WEEK) + WEEK) % WEEK }, () => html`<span></span>`);
    const weekdays = Array.from({ length: WEEK }, (_, index) => format(t, MONDAY + index, { weekday: 'short' }));
    return html`${variantChoice(t, game, props.variant, choose)}
      <div class="month">
        ${iconButton(ICONS.earlier, t('earlierMonth'), () => turn(-1))}
        <h3 aria-live="polite" .textContent=${format(t, first, { month: 'long', year: 'numeric' })}></h3>
        <span class=${offset ? '' : 'spent'}>${iconButton(ICONS.later, t('laterMonth'), () => turn(1))}</span>
      </div>
      <div class="days">
        ${weekdays.map((name) => html`<small aria-hidden="true">${name}</small>`)} ${blanks}
        ${days.map((day) => dayButton(t, day, props))}
      </div>
      <p>${t('dayStreak', { n: streakOf(props.today, props.isWon) })}</p>`;
  };
  return { title: wording('calendar'), styles, body };
}

const styles: CSSResult = css`
  .month {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }
  .month h3 {
    margin: 0;
  }
  .spent,
  .days :disabled {
    opacity: 0.35;
  }
  .days {
    display: grid;
    grid-template-columns: repeat(7, minmax(0, 1fr));
    gap: 2px;
    text-align: center;
  }
  .days small {
    overflow: hidden;
    font-size: min(0.8em, 13px);
    white-space: nowrap;
  }
  .days button {
    position: relative;
    padding: 0;
    border-color: transparent;
    font-size: min(1em, 20px);
  }
  .days :disabled {
    background: none;
    cursor: default;
  }
  .days [aria-current] {
    box-shadow: inset 0 0 0 2px var(--text);
    font-weight: 700;
  }
  .days .icon {
    position: absolute;
    inset: 1px 1px auto auto;
    width: 14px;
    stroke-width: 3.5;
  }
`;
