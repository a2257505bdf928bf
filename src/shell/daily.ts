import { css, html, type CSSResult, type ReactiveController, type ReactiveControllerHost } from 'lit';
import { dateOf, dayOf, mondayOf, WEEK } from '../core/dates.js';
import type { Engine } from '../core/engine.js';
import { formatDate } from '../locale/phrases.js';
import type { T } from '../locale/translate.js';
import { dailyWins, streakOf } from '../play/dailies.js';
import { dailyOrigin, today } from '../play/deals.js';
import type { Owner } from '../play/owner.js';
import { icon } from './controls.js';
import type { Dealer } from './dealer.js';
import { locksOf, type Lockable } from './locks.js';

type Host = ReactiveControllerHost & Lockable & { readonly noToolbar: boolean };

interface Ports {
  readonly owner: Pick<Owner, 'game' | 'waiting' | 'stores' | 'subscribe'>;
  readonly dealer: Pick<Dealer, 'pickUp'>;
  readonly openCalendar: () => unknown;
}

/** How the player stands with the daily deals of the variant in hand. */
interface Standing {
  readonly today: string;
  readonly isWon: boolean;
  readonly streak: number;
}

export const CALENDAR = 'M4 6h16v14H4zm0 5h16M8 3v5m8-5v5';
export const TICK = 'm5 12 5 5 9-10';

/** Shows that today's deal is waiting, and the streak. */
export class Daily implements ReactiveController {
  readonly #host: Host;
  readonly #engine: Engine;
  readonly #ports: Ports;
  #standing?: Standing;
  #week?: readonly { readonly date: string; readonly isWon: boolean }[];
  #timer?: ReturnType<typeof setTimeout>;

  constructor(host: Host, engine: Engine, ports: Ports) {
    this.#host = host;
    this.#engine = engine;
    this.#ports = ports;
    host.addController(this);
    ports.owner.subscribe((change) => (change.kind === 'deal' || change.isFirstWin) && this.refresh());
  }

  hostConnected(): void {
    this.refresh();
    // The player may come back on another day, or from a win in another tab.
    document.addEventListener('visibilitychange', this.refresh);
    addEventListener('storage', this.#stored);
  }

  hostDisconnected(): void {
    clearTimeout(this.#timer);
    document.removeEventListener('visibilitychange', this.refresh);
    removeEventListener('storage', this.#stored);
  }

  /** A long history is slow to read, so that waits until the cards have been drawn. */
  readonly refresh = (): void => {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#read());
  };

  /** For the status line. Once today's deal is won it only tells the streak, and while that deal is in hand nothing. */
  chip(t: T): unknown {
    const { owner, dealer, openCalendar } = this.#ports;
    const { tally, variant, won } = owner.game;
    const standing = this.#standing;
    if (!standing || this.#host.noToolbar || locksOf(this.#host).deal || (tally.daily === standing.today && !won))
      return '';
    const { isWon, streak } = standing;
    const label = [t(isWon ? 'dailyWon' : 'dailyWaits'), ...(streak ? [t('dayStreak', { n: streak })] : [])].join(' ');
    const press = (): unknown => (isWon ? openCalendar() : dealer.pickUp(dailyOrigin(this.#engine, today(), variant)));
    const long = [...(isWon ? [] : [t('today')]), ...(streak ? [t('dayCount', { n: streak })] : [])].join(' · ');
    return html`<button
      type="button"
      class="daily ${isWon ? '' : 'waits'}"
      title=${label}
      aria-label="${long}: ${label}"
      @click=${press}
    >
      ${icon(isWon ? TICK : CALENDAR)}
      <span class="short" aria-hidden="true" .textContent=${streak || ''}></span>
      <span class="long" aria-hidden="true" .textContent=${long}></span>
    </button>`;
  }

  /** For the win panel of a daily deal: the ticks of its week, and the streak. Their room is held until they are known. */
  week(t: T): unknown {
    const days = (this.#week ?? []).map(({ date, isWon }) => {
      const name = formatDate(t, date, { weekday: 'long' });
      return html`<span role="img" class=${isWon ? 'won' : ''} aria-label=${isWon ? t('dayWon', { date: name }) : name}
        >${isWon ? icon(TICK) : formatDate(t, date, { weekday: 'short' }).slice(0, 2)}</span
      >`;
    });
    const n = this.#standing?.streak;
    const streak = n
      ? html`<b role="img" aria-label=${t('dayStreak', { n })} .textContent=${t('dayCount', { n })}></b>`
      : '';
    return html`<p class="week">${days}${streak}</p>`;
  }

  readonly #stored = ({ key }: StorageEvent): unknown => key?.includes(':results:') && this.refresh();

  #read(): void {
    const { owner } = this.#ports;
    if (owner.waiting) return;
    const { variant, tally } = owner.game;
    const winOn = dailyWins(this.#engine, owner.stores.results, variant);
    const now = today();
    const monday = tally.daily ? mondayOf(dayOf(tally.daily)) : undefined;
    const dates = monday === undefined ? [] : Array.from({ length: WEEK }, (_, index) => dateOf(monday + index));
    this.#standing = { today: now, isWon: Boolean(winOn(now)), streak: streakOf(now, winOn) };
    this.#week = dates.map((date) => ({ date, isWon: Boolean(winOn(date)) }));
    this.#host.requestUpdate();
  }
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
