import { html, type TemplateResult } from 'lit';
import type { T } from '../../locale/translate.js';
import type { Settings } from '../../storage/settings.js';
import { ARTWORK } from './look.js';

export interface Screen {
  readonly settings: Settings;
  /** Hides the cards of a game that only stands in. */
  readonly waiting: boolean;
  /** The table and all around it, in reading order. */
  readonly frame: readonly unknown[];
  readonly paused: boolean;
  /** What lies over the frame, and under a dialog. */
  readonly over?: unknown;
  readonly dialog?: unknown;
  readonly spoken: string;
  readonly keydown: (event: KeyboardEvent) => void;
  readonly pointerdown: (event: PointerEvent) => void;
}

/** The whole of the shadow root. */
export const screen = (
  t: T,
  { settings, waiting, frame, dialog, spoken, paused, over, keydown, pointerdown }: Screen,
): TemplateResult =>
  html`<div class="strut"></div>
    <div
      class="game ${settings.fourColour ? 'four-colour' : ''} ${settings.largePrint ? 'large' : ''} ${waiting || paused ? 'waiting' : ''}"
      part="game"
      lang=${t.language}
      data-theme=${settings.theme}
      data-motion=${settings.motion}
      @keydown=${keydown}
    >
      ${ARTWORK}
      <div class="frame" ?inert=${Boolean(dialog) || paused} @pointerdown=${pointerdown}>${frame}</div>
      ${over}${dialog}
      <p class="spoken" role="status" .textContent=${spoken}></p>
    </div>`;
