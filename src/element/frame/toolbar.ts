import { html, nothing, type TemplateResult } from 'lit';
import type { T } from '../../locale/translate.js';
import { icon, ICONS, text } from '../../panels/controls.js';

export interface Tool {
  readonly name: Exclude<keyof typeof ICONS, 'close'>;
  readonly press: () => unknown;
  readonly disabled?: boolean;
}

/** A tool is never truly disabled, which would take the keyboard's focus away from it. */
const tool = (t: T, { name, press, disabled }: Tool): TemplateResult =>
  html`<button
    type="button"
    class="tool ${name}"
    part="button"
    aria-disabled=${disabled ? 'true' : nothing}
    @click=${press}
  >
    ${icon(ICONS[name])}${text(t(name))}
  </button>`;

/** `clicked` hears of a tool that was pressed with a pointer, not by a key. */
export function toolbar(t: T, tools: readonly Tool[], clicked: () => void): TemplateResult {
  const click = ({ detail, target }: MouseEvent): unknown =>
    detail && (target as Element).closest('.tool') && clicked();
  return html`<div class="toolbar" part="toolbar" @click=${click}>
    ${tools.map((each) => tool(t, each))}
    <slot name="actions"></slot>
  </div>`;
}
