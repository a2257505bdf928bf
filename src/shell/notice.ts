import { html, type TemplateResult } from 'lit';
import type { T } from '../locale/translate.js';
import type { Action, Announcer, Notice } from './announcer.js';
import { button, iconButton, ICONS } from './controls.js';

const actionButtons = (t: T, actions: readonly Action[]): TemplateResult[] =>
  actions.map(({ label, press }, index) => button(label(t), press, index ? '' : 'main'));

export function noticeBar(
  t: T,
  { notice, state, controls, close }: Pick<Announcer, 'notice' | 'state' | 'controls' | 'close'>,
): unknown {
  // An exercise's question stays beside a refusal.
  const question = controls?.buttons ? undefined : controls;
  // Beside a notice, a state has room for one sentence, and its detail is the one that explains its button.
  const brief = notice && state?.detail ? { text: state.detail, actions: state.actions } : state;
  const beside = controls ? question : brief;
  const shown: Notice[] = notice || !controls ? [notice, beside].filter((each) => each !== undefined) : [controls];
  const texts = shown.flatMap(({ text, detail }) => [text, detail ?? []].flat());
  if (!texts.length) return undefined;

  // There is room for one set of buttons, but a lone one of the state's, such as Finish for me, is never pushed out.
  const sets = shown.flatMap(({ actions }) => (actions?.length ? [actions] : []));
  const actions = sets.flatMap((set, index) => (index && set.length > 1 ? [] : set));
  const buttons = [...actionButtons(t, actions), ...(controls?.buttons ? [controls.buttons(t)] : [])];
  return html`<div class="notice ${actions.length > 1 || controls?.buttons ? 'crowded' : ''}" part="notice">
    <div class="words">
      ${texts.map((text) => html`<p .textContent=${text(t)}></p>`)}${controls?.keys && html`<small>${controls.keys(t)}</small>`}
    </div>
    ${buttons.length ? html`<div class="ways ${controls?.buttons ? 'viewer' : ''}">${buttons}</div>` : ''}
    ${close && iconButton(ICONS.close, t('close'), close)}
  </div>`;
}
