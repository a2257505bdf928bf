import { html, type TemplateResult } from 'lit';
import type { T } from '../../locale/translate.js';
import type { Settings } from '../../storage/settings.js';
import type { TapGuard } from '../tap-guard.js';
import { ARTWORK } from './look.js';

export interface Screen {
  readonly settings: Settings;
  /** Hides the cards of a game that only stands in. */
  readonly waiting: boolean;
  /** The table and all around it, in reading order. */
  readonly frame: readonly unknown[];
  readonly dialog?: unknown;
  readonly spoken: string;
  readonly guard: TapGuard;
  readonly keydown: (event: KeyboardEvent) => void;
  readonly pointerdown: (event: PointerEvent) => void;
}

/** The whole of the shadow root. */
export const screen = (
  t: T,
  { settings, waiting, frame, dialog, spoken, guard, keydown, pointerdown }: Screen,
): TemplateResult =>
  html`<div class="strut"></div>
    <div
      class="game ${settings.fourColour ? 'four-colour' : ''} ${waiting ? 'waiting' : ''}"
      part="game"
      lang=${t.language}
      data-theme=${settings.theme}
      data-motion=${settings.motion}
      @keydown=${keydown}
      @pointerdown=${guard}
      @pointerup=${guard}
      @mousedown=${guard}
      @click=${guard}
    >
      ${ARTWORK}
      <div class="frame" ?inert=${Boolean(dialog)} @pointerdown=${pointerdown}>${frame}</div>
      ${dialog}
      <p class="spoken" role="status" .textContent=${spoken}></p>
    </div>`;
