import { html, nothing, type TemplateResult } from 'lit';
import type { T } from '../../locale/translate.js';
import { button, iconButton, ICONS } from '../../panels/controls.js';
import type { Action, Announcer } from '../announcer.js';

export const actionButtons = (t: T, actions: readonly Action[] = []): TemplateResult[] =>
  actions.map(({ label, press }, index) => button(label(t), press, index ? '' : 'main'));

export function noticeBar(t: T, announcer: Pick<Announcer, 'notice' | 'controls' | 'dismiss'>): unknown {
  const { notice, controls, dismiss } = announcer;
  const shown = notice ?? controls;
  if (!shown) return nothing;
  const close = iconButton(ICONS.close, t('close'), notice ? dismiss : (controls?.close ?? dismiss));
  return html`<div class="notice" part="notice">
    <p>${shown.text(t)}</p>
    ${notice?.detail && html`<p>${notice.detail(t)}</p>`}
    ${notice?.actions || controls ? html`<div>${actionButtons(t, notice?.actions)}${controls?.buttons(t)}${close}</div>` : ''}
  </div>`;
}
