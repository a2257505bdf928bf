import { PLAYBACK } from '../locale/playback.js';
import type { Notice } from '../view/frame.js';
import { transport } from '../view/transport.js';
import type { Context } from './context.js';

const MOVE_MS = 1000;
const SPEEDS = [1, 2, 4, 0.5];

/** Makes a list of moves one by one. It pauses when the player reaches for the table, and ends on any other change. */
export class Playback {
  readonly #context: Context;
  readonly #total: number;
  readonly #make: (index: number) => void;
  readonly #notice: Notice;
  #made = 0;
  #playing = false;
  #gear = 0;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(context: Context, total: number, make: (index: number) => void) {
    this.#context = context;
    this.#total = total;
    this.#make = make;
    this.#notice = {
      lasting: true,
      text: (t) => t.with(PLAYBACK)('progress', { n: this.#made, total }),
      extra: (t) =>
        transport(t, {
          playing: this.#playing,
          speed: SPEEDS[this.#gear],
          toggle: () => this.#setPlaying(!this.#playing),
          step: () => {
            this.#playing = false;
            this.#advance();
          },
          changeSpeed: () => {
            this.#gear = (this.#gear + 1) % SPEEDS.length;
            this.#setPlaying(this.#playing);
          },
        }),
    };
  }

  start(playing: boolean): void {
    const { voice, host } = this.#context;
    this.#playing = playing;
    voice.say((t) => t.with(PLAYBACK)('playbackHelp', { n: this.#total }));
    this.#show();
    void host.updateComplete.then(() => {
      const first = host.renderRoot.querySelector<HTMLElement>('.notice button');
      if (host.matches(':focus-within')) first?.focus({ preventScroll: true });
    });
  }

  #show(): void {
    const { voice, advisor, host } = this.#context;
    const { signal } = advisor;
    const board = host.renderRoot.querySelector('.board');
    for (const type of ['pointerdown', 'keydown'])
      board?.addEventListener(type, () => this.#setPlaying(false), { signal });
    signal.addEventListener('abort', () => {
      clearTimeout(this.#timer);
      if (voice.notice === this.#notice) voice.dismiss();
    });
    voice.notify(this.#notice, true);
    this.#setPlaying(this.#playing);
  }

  #setPlaying(playing: boolean): void {
    clearTimeout(this.#timer);
    this.#playing = playing;
    if (playing) this.#timer = setTimeout(() => this.#advance(), MOVE_MS / SPEEDS[this.#gear]);
    this.#context.refresh();
  }

  #advance(): void {
    const { keeper, voice, dialogs } = this.#context;
    if (voice.notice !== this.#notice) return;
    if (dialogs.panel) return this.#setPlaying(false);
    const { game } = keeper;
    const expected = game.moveCount + 1;
    this.#make(this.#made++);
    // A listener of the move may have made a change of its own.
    if (keeper.game === game && game.moveCount === expected && this.#made < this.#total) this.#show();
  }
}
