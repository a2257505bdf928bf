import { css, html, nothing, type CSSResult, type TemplateResult } from 'lit';
import type { Coach } from '../coach/coach.js';
import { dateOf, dayOf, WEEK } from '../core/dates.js';
import { formatDate, weekStartOf } from '../locale/phrases.js';
import { wording, type T } from '../locale/translate.js';
import { streakOf } from '../play/dailies.js';
import { dailyOrigin, today } from '../play/deals.js';
import { icon, iconButton, ICONS as COMMON_ICONS, text } from '../shell/controls.js';
import type { GameDescription } from '../games/description.js';
import type { Subject } from '../shell/dialogs.js';
import type { Result } from '../storage/result.js';
import type { Panel, PanelPorts } from './dialog.js';
import { variantChoice } from './fields.js';

type Ports = Pick<PanelPorts, 'owner' | 'may' | 'advisor' | 'dealer' | 'dialogs'>;

/** A day is `starred` if it was won within par and without help. */
type Mark = 'open' | 'won' | 'starred';

const ICONS = {
  earlier: 'm15 5-7 7 7 7',
  later: 'm9 5 7 7-7 7',
  star: 'm12 3 2.7 6 6.3.6-4.8 4.3L17.6 20 12 16.8 6.4 20l1.4-6.1L3 9.6 9.3 9z',
  cup: 'M7 4h10v6a5 5 0 0 1-10 0zm0 2H4c0 4 1 5 3 5m10-5h3c0 4-1 5-3 5m-5 4v5m-4 0h8',
};

/** The first day of the month that is so many after a date's. */
function monthFrom(date: string, months: number): number {
  const first = new Date(`${date.slice(0, -2)}01`);
  first.setUTCMonth(first.getUTCMonth() + months);
  return dayOf(first.toISOString().slice(0, date.length));
}

const isUnaided = ({ win }: Result): boolean => Boolean(win && !win.assisted && !win.imported);

const isStarred = (result: Result): boolean => isUnaided(result) && (result.win?.moveCount ?? 0) <= (result.par ?? 0);

function dayButton(t: T, date: string, mark: Mark, play: (date: string) => void): TemplateResult {
  const name = formatDate(t, date, { dateStyle: 'long' });
  return html`<button
    type="button"
    part="button"
    class=${mark === 'open' ? '' : `main ${mark}`}
    ?disabled=${date > today()}
    aria-current=${date === today() ? 'date' : nothing}
    aria-label=${mark === 'open' ? name : t(mark === 'won' ? 'dayWon' : 'dayStarred', { date: name })}
    @click=${() => play(date)}
  >
    ${text(String(Number(date.slice(-2))))}${mark === 'open' ? '' : icon(mark === 'won' ? COMMON_ICONS.tick : ICONS.star)}
  </button>`;
}

export function calendarPanel(
  game: Pick<GameDescription, 'engine' | 'words'>,
  { owner, may, advisor, dealer, dialogs }: Ports,
  subject: Subject,
): Panel {
  const { engine } = game;
  let { variant = owner.game.variant } = subject;
  let offset = 0;
  let dates: string[];
  let work: AbortController | undefined;

  const gamesOn = (date: string): Result[] => owner.results(variant).filter(({ daily }) => daily === dayOf(date));

  function markOf(date: string): Mark {
    if (date > today() || !owner.dailyWins(variant)(date)) return 'open';
    return gamesOn(date).some(isStarred) ? 'starred' : 'won';
  }

  /** A win has no par if it was left at once, or is older than storage format 4. */
  async function findPars({ teacher }: Coach, signal: AbortSignal): Promise<void> {
    for (const result of dates.flatMap(gamesOn).filter((each) => isUnaided(each) && !each.par)) {
      const par = await teacher.par(engine.deal(result.deal, variant), { signal });
      signal.throwIfAborted();
      if (par) owner.notePar(variant, result, par);
      dialogs.redraw();
    }
  }

  function show(chosen: number, months: number): void {
    [variant, offset] = [chosen, Math.min(months, 0)];
    const first = monthFrom(today(), offset);
    dates = Array.from({ length: monthFrom(today(), offset + 1) - first }, (_, index) => dateOf(first + index));
    const isWon = owner.dailyWins(variant);
    if (owner.results(variant).length)
      for (const date of dates) if (date <= today() && !isWon(date)) owner.dateWins(variant, date);
    work?.abort();
    work = new AbortController();
    if (may().advice && dates.flatMap(gamesOn).some((each) => isUnaided(each) && !each.par))
      void advisor.ask(findPars, work.signal);
    dialogs.redraw();
  }

  const play = dialogs.atTable((date: string) => dealer.pickUp(dailyOrigin(engine, date, variant)));
  const body = (t: T): TemplateResult => {
    const marks = new Map(dates.map((date) => [date, markOf(date)]));
    const [first] = dates;
    const weekStart = weekStartOf(t, dayOf(first));
    const weekdays = Array.from({ length: WEEK }, (_, index) =>
      formatDate(t, dateOf(weekStart + index), { weekday: 'short' }),
    );
    const isWhole = ![...marks.values()].includes('open');
    return html`${may().otherVariant ? variantChoice(t, game, variant, (chosen) => show(chosen, offset)) : ''}
      <div class="month">
        ${iconButton(ICONS.earlier, t('earlierMonth'), () => show(variant, offset - 1))}
        <h3 aria-live="polite" .textContent=${formatDate(t, first, { month: 'long', year: 'numeric' })}></h3>
        <span class=${offset ? '' : 'spent'}
          >${iconButton(ICONS.later, t('laterMonth'), () => show(variant, offset + 1))}</span
        >
      </div>
      ${isWhole ? html`<p class="whole">${icon(ICONS.cup)} ${t('monthWon')}</p>` : ''}
      <div class="days">
        ${weekdays.map((name) => html`<small aria-hidden="true">${name}</small>`)}
        ${Array.from({ length: dayOf(first) - weekStart }, () => html`<span></span>`)}
        ${[...marks].map(([date, mark]) => dayButton(t, date, mark, play))}
      </div>
      <p>${t('dayStreak', { n: streakOf(today(), owner.dailyWins(variant)) })}</p>
      ${may().advice ? html`<p class="aside stars">${icon(ICONS.star)} ${t('starNote')}</p>` : ''}`;
  };
  show(variant, offset);
  return { title: wording('calendar'), styles, body, closed: () => work?.abort() };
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
  .days .starred,
  .whole {
    color: #2b2000;
    background: #ffd766;
  }
  .whole {
    padding: 0.3em;
    border-radius: 0.6em;
    font-weight: 700;
    text-align: center;
  }
  :is(.starred, .stars) .icon path {
    fill: currentColor;
    stroke: none;
  }
  .stars .icon {
    width: 1.1em;
  }
  .days .icon {
    position: absolute;
    inset: 1px 1px auto auto;
    width: 14px;
    stroke-width: 3.5;
  }
`;
