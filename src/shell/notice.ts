import { html, nothing, type TemplateResult } from 'lit';
import type { T } from '../locale/translate.js';
import type { Action, Announcer } from './announcer.js';
import { button, iconButton, ICONS } from './controls.js';

const actionButtons = (t: T, actions: readonly Action[] = []): TemplateResult[] =>
  actions.map(({ label, press }, index) => button(label(t), press, index ? '' : 'main'));

export function noticeBar(t: T, announcer: Pick<Announcer, 'notice' | 'controls' | 'dismiss'>): unknown {
  const { notice, controls, dismiss } = announcer;
  const shown = notice ?? controls;
  if (!shown) return nothing;
  const close = iconButton(ICONS.close, t('close'), notice ? dismiss : (controls?.close ?? dismiss));
  const buttons = [...actionButtons(t, notice?.actions), ...(controls ? [controls.buttons(t)] : [])];
  return html`<div class="notice" part="notice">
    <div class="message">
      <p .textContent=${shown.text(t)}></p>
      ${notice?.detail && html`<p .textContent=${notice.detail(t)}></p>`}
      ${buttons.length ? html`<div>${buttons}</div>` : ''}
    </div>
    ${close}
  </div>`;
}
