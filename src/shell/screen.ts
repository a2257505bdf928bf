import { html, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { directionOf } from '../locale/language.js';
import type { T } from '../locale/translate.js';
import type { Settings } from '../storage/settings.js';

interface Screen {
  readonly settings: Settings;
  /** Hides the cards of a game that is paused, or only stands in. */
  readonly hidesCards: boolean;
  /** Hides the labels while their language is on its way, so that English does not flash by. */
  readonly hidesWords: boolean;
  readonly isInert: boolean;
  /** Whether the site has put the game in a `<dialog>`, which needs a margin of its own on the screen. */
  readonly isInDialog: boolean;
  /** The table and all around it, in reading order. */
  readonly frame: readonly unknown[];
  /** What lies over the frame, the lowest first. */
  readonly over: readonly unknown[];
  readonly spoken: string;
  readonly focus: () => void;
  readonly keydown: (event: KeyboardEvent) => void;
  readonly pointerdown: (event: PointerEvent) => void;
}

/** The whole of the shadow root. */
export function screen(t: T, { settings, frame, over, ...props }: Screen): TemplateResult {
  const classes = {
    'four-colour': settings.fourColour,
    large: settings.largePrint,
    waiting: props.hidesCards,
    wordless: props.hidesWords,
    'right-to-left': directionOf(t.language) === 'rtl',
  };
  return html`<div class="span"></div>
    <div class="strut ${props.isInDialog ? 'in-dialog' : ''}"></div>
    <div
      class="game ${classMap(classes)}"
      part="game"
      lang=${t.language}
      data-theme=${settings.theme}
      data-table=${settings.table}
      data-back=${settings.back}
      data-motion=${settings.motion}
      tabindex="-1"
      @focus=${props.focus}
      @keydown=${props.keydown}
    >
      <div class="frame" ?inert=${props.isInert} @pointerdown=${props.pointerdown}>${frame}</div>
      ${over}
      <p class="spoken" role="status" .textContent=${props.spoken}></p>
    </div>`;
}
