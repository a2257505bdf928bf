import {
  css,
  type CSSResult,
  html,
  type ReactiveController,
  type ReactiveControllerHost,
  type TemplateResult,
} from 'lit';
import { Emitter } from '../core/emitter.js';
import type { T } from '../locale/translate.js';
import type { Owner } from '../play/owner.js';
import { icon } from './controls.js';

const PLAY = 'M7 4v16l13-8z';

type Host = ReactiveControllerHost & { paused: boolean };

/** Keeps the element's `paused` and the game's in step, so that a pause outlasts a reload. */
export class Pause extends Emitter<{ change: [paused: boolean] }> implements ReactiveController {
  readonly #host: Host;
  readonly #owner: Owner;
  #wasPaused = false;

  constructor(host: Host, owner: Owner) {
    super();
    this.#host = host;
    this.#owner = owner;
    host.addController(this);
    let isFirst = true;
    owner.on('position', ({ kind }) => {
      if (kind !== 'deal') return;
      if (isFirst && owner.game.tally.paused) host.paused = true;
      isFirst = false;
      owner.notePause(Boolean(host.paused));
    });
  }

  hostUpdate(): void {
    const paused = Boolean(this.#host.paused);
    if (paused === this.#wasPaused) return;
    this.#wasPaused = paused;
    this.#owner.notePause(paused);
    this.emit('change', paused);
  }
}

/** What lies over a paused game. All of it is the button that resumes. */
export const cover = (t: T, resume?: () => unknown): TemplateResult =>
  html`<button type="button" class="cover" @click=${resume}>
    ${icon(PLAY)}<b>${t('paused')}</b> <span>${t('pressToResume')}</span>
  </button>`;

export const coverStyles: CSSResult = css`
  /* The clock pauses the game. A finger also has Pause in the menu. */
  .pauses {
    margin: 0 -0.9em;
    padding: 0 0.9em;
    white-space: nowrap;
    cursor: pointer;
  }
  .pauses::before {
    content: '';
    display: inline-block;
    width: 2px;
    height: 0.75em;
    margin-right: 0.4em;
    border-inline: 3px solid;
  }
  button.cover {
    position: absolute;
    inset: 0;
    z-index: 2;
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 0.3em;
    border: 0;
    border-radius: 0;
    color: #fff;
    background: #000a;
  }
  :host([paused]) :is(.win, .notice, .overlay) {
    visibility: hidden;
  }
  .cover .icon {
    width: 4em;
    fill: currentColor;
  }
  .cover b {
    font-size: 1.6em;
  }
`;
