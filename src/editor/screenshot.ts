import { html, type TemplateResult } from 'lit';
import { FreecellError } from '../core/errors.js';
import type { Position } from '../core/position.js';
import type { Card } from '../core/cards.js';
import type { ScreenshotReader } from '../games/description.js';
import { type Key, type T, wording, type Wording } from '../locale/translate.js';

const COMPLAINTS: Readonly<Partial<Record<string, Key>>> = {
  'too-large': 'pictureTooLarge',
  'bad-picture': 'notAPicture',
  'no-board': 'noBoard',
};

interface Ports {
  readonly found: (position: Position, doubtful: readonly Card[]) => void;
  readonly redraw: () => void;
}

/** The player's screenshot: its reading, and the picture that the result is checked against. */
export class Screenshot {
  /** The board's part of the picture that was read last. */
  picture?: HTMLCanvasElement;
  problem?: Wording;
  readonly #reader: ScreenshotReader;
  readonly #ports: Ports;
  #work?: AbortController;
  #isEnlarged = false;

  constructor(reader: ScreenshotReader, ports: Ports) {
    this.#reader = reader;
    this.#ports = ports;
  }

  get isReading(): boolean {
    return Boolean(this.#work);
  }

  /** A later file takes the place of one that is still being read. */
  async read(file: Blob): Promise<void> {
    this.stop();
    const { signal } = (this.#work = new AbortController());
    this.#ports.redraw();
    try {
      const { readScreenshotFile } = await this.#reader.load();
      const { position, doubtful, picture } = await readScreenshotFile(file, signal);
      signal.throwIfAborted();
      this.#ports.found(position, doubtful);
      this.picture = picture;
      this.#isEnlarged = false;
    } catch (error) {
      if (signal.aborted) return;
      const failure = this.#reader.module ? 'solver-unavailable' : 'load-failed';
      this.problem = wording((error instanceof FreecellError && COMPLAINTS[error.code]) || failure);
    }
    this.#work = undefined;
    this.#ports.redraw();
  }

  /** Ends any reading, and takes back any complaint. */
  stop(): void {
    this.#work?.abort();
    this.#work = this.problem = undefined;
  }

  /** A tap enlarges the picture round the place that was tapped, and another shrinks it again. */
  pictureView(t: T): TemplateResult {
    const toggle = ({ currentTarget, offsetX }: MouseEvent): void => {
      const frame = (currentTarget as Element).parentElement as Element;
      const share = offsetX / (this.picture?.clientWidth ?? 1);
      this.#isEnlarged = !this.#isEnlarged;
      this.#ports.redraw();
      requestAnimationFrame(() => (frame.scrollLeft = share * (frame.scrollWidth - frame.clientWidth)));
    };
    return html`<div class="picture">
      <button type="button" aria-label=${t('enlargePicture')} aria-pressed=${this.#isEnlarged} @click=${toggle}>
        ${this.picture}
      </button>
    </div>`;
  }

  chooser(t: T): TemplateResult {
    const chosen = ({ target }: Event): void => {
      const input = target as HTMLInputElement;
      if (input.files?.length) void this.read(input.files[0]);
      // So that the same file can be chosen again.
      input.value = '';
    };
    const choose = ({ currentTarget }: Event): void =>
      ((currentTarget as Element).nextElementSibling as HTMLElement).click();
    return html`<button type="button" class="main" part="button" @click=${choose}>${t('fromPicture')}</button>
      <input type="file" hidden accept="image/*" @change=${chosen} />`;
  }
}
