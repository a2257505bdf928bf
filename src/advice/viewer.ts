import { html, type LitElement, nothing, type TemplateResult } from 'lit';
import { type Move, type Position, usesStock } from '../core/position.js';
import { sketchMove } from '../locale/moves.js';
import { type T, wording, type Wording } from '../locale/translate.js';
import { adoptStyles } from '../shell/adopt-styles.js';
import type { Announcer } from '../shell/announcer.js';
import { iconButton } from '../shell/controls.js';

import { viewerStyles } from './viewer-styles.js';

/** A list of moves that can be shown on the table one by one. */
export interface Reel {
  /** Each move, with the position that it is made in. A move that begins another line has that line's `label`. */
  readonly frames: readonly { readonly before: Position; readonly move: Move; readonly label?: Wording }[];
  /** How many of the moves stand played. */
  at(): number;
  seek(count: number): void;
  /** What to say once the move of an index has been made. */
  comment(index: number): Wording | undefined;
  close(): void;
}

const MOVE_MS = 1000;
/** A move with a comment needs longer, to be read. */
const COMMENTED_MS = 2000;
const SPEEDS = [1, 2, 4, 0.5];
const ICONS = {
  play: 'M7 4v16l13-8z',
  pause: 'M8 5v14m8-14v14',
  back: 'M19 5v14L9 12zM5 5v14',
  next: 'M5 5v14l10-7zm14 0v14',
};

/** Scrolls a list, and not the page, so that one of its moves is in the middle, and stays there when the list's size changes. */
function centre(move?: Element | null): void {
  if (!move?.parentElement) return;
  const observer = new ResizeObserver(([{ target: list }]) => {
    const { offsetLeft, offsetWidth, isConnected } = move as HTMLElement;
    if (isConnected && move.hasAttribute('aria-current'))
      list.scrollTo(offsetLeft + (offsetWidth - list.clientWidth) / 2, 0);
    else observer.disconnect();
  });
  observer.observe(move.parentElement);
}

/** How many moves of its own line stand played at a count of a reel's frames, and how many moves that line has. */
function progressIn(frames: Reel['frames'], at: number): { n: number; total: number } {
  const starts = frames.flatMap(({ label }, index) => (label ? index : []));
  const first = starts.findLast((start) => start < at) ?? 0;
  return { n: at - first, total: (starts.find((start) => start > first) ?? frames.length) - first };
}

export type OpenViewer = (reel: Reel) => Viewer;

/** Shows a reel's moves as a list that can be tapped, with the buttons that play it. It starts paused. */
export class Viewer {
  readonly #host: LitElement;
  readonly #reel: Reel;
  readonly #announcer: Announcer;
  #isPlaying = false;
  #gear = 0;
  #timer?: ReturnType<typeof setTimeout>;
  #isOver = false;

  constructor(host: LitElement, announcer: Announcer, reel: Reel) {
    adoptStyles(host, [viewerStyles]);
    this.#host = host;
    this.#reel = reel;
    this.#announcer = announcer;
    this.#show(false);
  }

  /** Also draws the list again, for a reel that something else has moved. */
  pause(): void {
    this.#show(false);
  }

  end(): void {
    this.#isOver = true;
    clearTimeout(this.#timer);
  }

  #seek(count: number, playsOn = false): void {
    if (count >= 0 && count <= this.#reel.frames.length) this.#reel.seek(count);
    this.#show(playsOn);
  }

  #show(wantsPlay: boolean): void {
    if (this.#isOver) return;
    const reel = this.#reel;
    const [at, total] = [reel.at(), reel.frames.length];
    const comment = at ? reel.comment(at - 1) : undefined;
    clearTimeout(this.#timer);
    this.#isPlaying = wantsPlay && at < total;
    if (this.#isPlaying)
      this.#timer = setTimeout(() => this.#seek(at + 1, true), (comment ? COMMENTED_MS : MOVE_MS) / SPEEDS[this.#gear]);
    const progress = wording('progress', progressIn(reel.frames, at));
    this.#announcer.showControls({
      text: comment ? (t) => `${progress(t)}: ${comment(t)}` : progress,
      buttons: (t) => this.#buttons(t),
      close: () => reel.close(),
    });
    void this.#host.updateComplete.then(() => centre(this.#host.renderRoot.querySelector('.reel [aria-current]')));
  }

  /** Keys have the buttons that step, so the list is no stop for Tab. */
  #list(t: T): TemplateResult {
    const at = this.#reel.at();
    const moves = this.#reel.frames.map(
      ({ before, move, label }, index) =>
        html`${label && html`<b .textContent=${label(t)}></b>`}<button
            type="button"
            tabindex="-1"
            aria-current=${index === at - 1 ? 'step' : nothing}
            @click=${() => this.#seek(index + 1)}
            .textContent=${usesStock(move) ? wording<string>('placeStock')(t) : sketchMove(t, before, move)}
          ></button>`,
    );
    return html`<div class="reel" tabindex="-1">${moves}</div>`;
  }

  #buttons(t: T): TemplateResult {
    const [isPlaying, speed] = [this.#isPlaying, SPEEDS[this.#gear]];
    const label = t('speed', { n: speed });
    const changeSpeed = (): void => {
      this.#gear = (this.#gear + 1) % SPEEDS.length;
      this.#show(isPlaying);
    };
    return html`${iconButton(ICONS[isPlaying ? 'pause' : 'play'], t(isPlaying ? 'pause' : 'playOn'), () => this.#show(!isPlaying))}
      <span class="spare">${iconButton(ICONS.back, t('stepBack'), () => this.#seek(this.#reel.at() - 1))}</span>
      ${iconButton(ICONS.next, t('step'), () => this.#seek(this.#reel.at() + 1))}
      <button type="button" class="bare spare" part="button" aria-label=${label} title=${label} @click=${changeSpeed}>
        ${`${speed}×`}
      </button>
      ${this.#list(t)}`;
  }
}
