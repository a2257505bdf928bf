import { css, type CSSResult, html, nothing, type TemplateResult } from 'lit';
import type { T } from '../../locale/core.js';
import { EXCHANGE, type ExchangeKey } from '../../locale/exchange.js';
import { formatTime } from '../../locale/translate.js';
import { button } from '../controls.js';
import { complaint, onSubmit } from '../fields.js';
import type { Victory } from '../frame.js';
import { sayDeal } from '../speech.js';

/** Text on its way out of the game, and whether the clipboard took it. */
export interface Outgoing {
  readonly text: string;
  readonly copied: boolean;
}

export type Offer = readonly [label: ExchangeKey, press: () => unknown];

export interface Shared extends Omit<Victory, 'actions'> {
  readonly cells: number;
  readonly won: boolean;
}

/** What is said to a friend about a game. */
export function sayShared(core: T, { deal, cells, won, moveCount, elapsed, assisted }: Shared): string {
  const t = core.with(EXCHANGE);
  const name = cells === 4 ? sayDeal(t, deal) : t('withCells', { deal: sayDeal(t, deal), n: cells });
  const text = t(won ? 'boast' : 'invitation', {
    game: t('game'),
    deal: name,
    n: moveCount,
    time: formatTime(elapsed),
  });
  return won && assisted ? `${text} ${t('assisted')}.` : text;
}

/** Buttons that give text out, and the last text given. */
export function outlet(core: T, offers: readonly Offer[], outgoing?: Outgoing): TemplateResult {
  const t = core.with(EXCHANGE);
  return html`<div class="row">${offers.map(([label, press]) => button(t(label), press))}</div>
    <p role="status">${outgoing ? t(outgoing.copied ? 'copied' : 'copyByHand') : nothing}</p>
    ${outgoing && html`<textarea readonly rows="4" aria-label=${t('outgoing')} .value=${outgoing.text}></textarea>`}`;
}

export function inlet(core: T, open: (text: string) => void, problem?: string): TemplateResult {
  const t = core.with(EXCHANGE);
  return html`<form class="stack" @submit=${onSubmit((field) => open(field('game')))}>
    <label class="field">
      ${t('incoming')}
      <textarea
        name="game"
        rows="6"
        spellcheck="false"
        autocapitalize="off"
        aria-describedby="complaint"
        aria-invalid=${problem ? 'true' : 'false'}
      ></textarea>
    </label>
    ${complaint(problem)}
    <button class="main" part="button">${t('open')}</button>
  </form>`;
}

export const exchangeStyles: CSSResult = css`
  textarea {
    font-family: ui-monospace, monospace;
    resize: none;
  }
`;
