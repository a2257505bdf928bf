import { html, nothing, type TemplateResult } from 'lit';
import type { Key, T } from '../locale/translate.js';
import { button } from '../shell/controls.js';

/** Text on its way out of the game, and whether the clipboard took it, if it was tried. */
export interface Outgoing {
  readonly text: string;
  readonly copied?: boolean;
}

export type CopyButton = readonly [label: Key, press: () => unknown];

export async function copy(text: string): Promise<Outgoing> {
  try {
    await navigator.clipboard.writeText(text);
    return { text, copied: true };
  } catch {
    return { text, copied: false };
  }
}

/** Buttons that give text out, and the last text given. */
export const copyOut = (t: T, buttons: readonly CopyButton[], outgoing?: Outgoing): TemplateResult =>
  html`<div class="row">${buttons.map(([label, press]) => button(t(label), press))}</div>
    <p role="status">${outgoing?.copied === undefined ? nothing : t(outgoing.copied ? 'copied' : 'copyByHand')}</p>
    ${outgoing && html`<textarea readonly rows="4" aria-label=${t('outgoing')} .value=${outgoing.text}></textarea>`}`;
