import { html, nothing, type TemplateResult } from 'lit';
import type { T } from '../locale/translate.js';
import type { Action, Announcer, Notice } from './announcer.js';
import { button, iconButton, ICONS } from './controls.js';

const actionButtons = (t: T, actions: readonly Action[]): TemplateResult[] =>
  actions.map(({ label, press }, index) => button(label(t), press, index ? '' : 'main'));

export function noticeBar(
  t: T,
  { notice, state, controls, dismiss, clear }: Pick<Announcer, 'notice' | 'state' | 'controls' | 'dismiss' | 'clear'>,
): unknown {
  // An exercise's question stays beside a refusal.
  const beside = controls ? (controls.buttons ? undefined : { text: controls.text }) : state;
  const shown: Notice[] = notice || !controls ? [notice, beside].filter((each) => each !== undefined) : [controls];
  const texts = shown.flatMap(({ text, detail }) => [text, detail ?? []].flat());
  if (!texts.length) return nothing;
  const close = notice ? dismiss : controls ? controls.close : clear;
  // There is room for one set of buttons.
  const actions = shown.find((each) => each.actions?.length)?.actions ?? [];
  const buttons = [...actionButtons(t, actions), ...(controls?.buttons ? [controls.buttons(t)] : [])];
  return html`<div class="notice" part="notice">
    <div class="message">
      <div class="words">${texts.map((text) => html`<p .textContent=${text(t)}></p>`)}</div>
      ${buttons.length ? html`<div class="ways">${buttons}</div>` : ''}
    </div>
    ${close && iconButton(ICONS.close, t('close'), close)}
  </div>`;
}
