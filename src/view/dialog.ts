import { type CSSResult, html, nothing, type TemplateResult } from 'lit';
import type { DialogT } from '../locale/dialogs.js';
import { iconButton, ICONS } from './controls.js';

export interface Panel {
  readonly title: (t: DialogT) => string;
  readonly body: (t: DialogT) => TemplateResult;
  readonly wide?: boolean;
  /** What it needs beyond the styles of every dialog. */
  readonly styles?: CSSResult;
  /** Called when the panel goes away, to end its work. */
  readonly closed?: () => void;
}

/** Not a modal dialog, which would leave the element and block the page around it. */
export const dialog = (t: DialogT, panel: Panel, close: () => void): TemplateResult =>
  html`<div class="shade" @click=${close}></div>
    <dialog open class="sheet ${panel.wide ? 'wide' : ''}" part="dialog" aria-labelledby="title" tabindex="-1">
      <header>
        <h2 id="title">${panel.title(t)}</h2>
        ${iconButton(ICONS.close, t('close'), close)}
      </header>
      <div class="body" tabindex=${panel.wide ? 0 : nothing}>${panel.body(t)}</div>
    </dialog>`;
