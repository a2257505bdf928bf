import { html, noChange, nothing, type TemplateResult } from 'lit';
import type { T, Wording } from '../locale/core.js';
import { formatTime } from '../locale/translate.js';
import { button, icon, iconButton, ICONS } from './controls.js';
import { sayDeal } from './speech.js';

/* All that surrounds the table: status, toolbar, notices and the win panel. */

export interface Status {
  /** 0 once the game is won. Its line then stays, blank, so that the board keeps its size. */
  readonly capacity: number;
  readonly deal: number | null;
  readonly moveCount: number;
  /** Nothing if the timer is hidden. */
  readonly elapsed?: number;
  /** Keeps the digits as they are: new ones need a layout, which a drag must not wait for. */
  readonly dragging: boolean;
  readonly verdict?: (t: T) => unknown;
}

export const status = (t: T, { capacity, deal, moveCount, elapsed, dragging, verdict }: Status): TemplateResult =>
  html`<div class="status" part="status">
    <p>
      <span>${capacity ? t('capacity', { n: capacity }) : '\u00a0'}</span>
      ${verdict?.(t)}
    </p>
    <p>
      <span>${sayDeal(t, deal)}</span>
      <span>${t('moveCount', { n: moveCount })}</span>
      ${elapsed === undefined ? '' : html`<span role="timer" aria-label=${t('time')}>${dragging ? noChange : formatTime(elapsed)}</span>`}
    </p>
  </div>`;

export interface Tool {
  readonly name: Exclude<keyof typeof ICONS, 'close'>;
  readonly press: () => unknown;
  readonly disabled?: boolean;
}

/** A tool is never truly disabled, which would take the keyboard's focus away from it. */
export const toolbar = (t: T, tools: readonly Tool[]): TemplateResult =>
  html`<div class="toolbar" part="toolbar">
    ${tools.map(
      ({ name, press, disabled }) =>
        html`<button
          type="button"
          class="tool ${name}"
          part="button"
          aria-disabled=${disabled ? 'true' : nothing}
          @click=${press}
        >
          ${icon(ICONS[name])}<span>${t(name)}</span>
        </button>`,
    )}
    <slot name="actions"></slot>
  </div>`;

export interface Action {
  readonly label: Wording;
  readonly press: () => unknown;
}

export interface Notice {
  readonly text: Wording;
  readonly actions?: readonly Action[];
  /** Stays until the position changes, instead of fading. */
  readonly lasting?: boolean;
  /** Further controls, such as those of a playback. */
  readonly extra?: (t: T) => TemplateResult;
}

const actionButtons = (t: T, actions: readonly Action[] = []): TemplateResult[] =>
  actions.map(({ label, press }, index) => button(label(t), press, index ? '' : 'main'));

export const noticeBar = (t: T, { text, actions, extra }: Notice, close: () => void): TemplateResult =>
  html`<div class="notice" part="notice">
    <p>${text(t)}</p>
    ${actions || extra ? html`<div>${actionButtons(t, actions)}${extra?.(t)}${iconButton(ICONS.close, t('close'), close)}</div>` : ''}
  </div>`;

export interface Victory {
  readonly deal: number | null;
  readonly moveCount: number;
  readonly elapsed: number;
  readonly assisted: boolean;
  readonly actions: readonly Action[];
}

export const sayResult = (t: T, { moveCount, elapsed }: Pick<Victory, 'moveCount' | 'elapsed'>): string =>
  t('result', { n: moveCount, time: formatTime(elapsed) });

export const winPanel = (t: T, victory: Victory): TemplateResult =>
  html`<div class="win sheet" part="dialog win" role="group" aria-labelledby="won">
    <h2 id="won">${t('won')}</h2>
    <p>${sayResult(t, victory)}</p>
    <p class="aside">${sayDeal(t, victory.deal)}${victory.assisted ? ` · ${t('assisted')}` : ''}</p>
    <slot name="win"></slot>
    <div class="row">${actionButtons(t, victory.actions)}</div>
  </div>`;
