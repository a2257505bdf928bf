import { html, type TemplateResult } from 'lit';
import type { Move } from '../core/rules.js';
import { type T, wording } from '../locale/translate.js';
import { iconButton } from '../panels/controls.js';
import type { Change } from '../play/changes.js';
import type { Owner } from '../play/owner.js';
import type { Announcer } from './announcer.js';

const MOVE_MS = 1000;
const SPEEDS = [1, 2, 4, 0.5];
const ICONS = { play: 'M7 4v16l13-8z', pause: 'M8 5v14m8-14v14', next: 'M5 5v14l10-7zm14 0v14' };

export interface PlaybackPorts {
  readonly owner: Pick<Owner, 'game' | 'play' | 'undo' | 'redo'>;
  readonly announcer: Pick<Announcer, 'say' | 'dismiss' | 'showControls'>;
}

/** Makes a list of moves one by one, from the present position. It ends with the last, or with any other move. */
export class Playback {
  readonly #ports: PlaybackPorts;
  readonly #moves: readonly Move[];
  /** The move count that it began at. */
  readonly #first: number;
  /** Whether the moves are in the game's history already, to be redone. */
  readonly #isRecorded: boolean;
  #playing = false;
  #gear = 0;
  #timer?: ReturnType<typeof setTimeout>;
  #isStepping = false;
  #isOver = false;

  /** The solver's moves start to play at once. Recorded ones wait for the player. */
  constructor(ports: PlaybackPorts, moves: readonly Move[], isRecorded: boolean) {
    this.#ports = ports;
    this.#moves = moves;
    this.#first = ports.owner.game.moveCount;
    this.#isRecorded = isRecorded;
    ports.announcer.dismiss();
    ports.announcer.say(wording('playbackHelp', { n: moves.length }));
    this.#setPlaying(!isRecorded);
  }

  pause(): void {
    if (this.#playing) this.#setPlaying(false);
  }

  readonly close = (): void => {
    clearTimeout(this.#timer);
    if (!this.#isOver) this.#ports.announcer.showControls(undefined);
    this.#isOver = true;
  };

  follow(change: Change): void {
    const isOwn = this.#isStepping;
    this.#isStepping = false;
    if (!isOwn || change.kind === 'deal' || this.#made >= this.#moves.length) this.close();
    else this.#setPlaying(this.#playing);
  }

  get #made(): number {
    return this.#ports.owner.game.moveCount - this.#first;
  }

  #setPlaying(playing: boolean): void {
    if (this.#isOver) return;
    clearTimeout(this.#timer);
    this.#playing = playing;
    if (playing) this.#timer = setTimeout(() => this.#advance(), MOVE_MS / SPEEDS[this.#gear]);
    this.#ports.announcer.showControls({
      text: wording('progress', { n: this.#made, total: this.#moves.length }),
      buttons: (t) => this.#buttons(t),
      close: this.close,
    });
  }

  #advance(): void {
    const { owner } = this.#ports;
    this.#isStepping = true;
    if (!(this.#isRecorded ? owner.redo() : owner.play(this.#moves[this.#made], 'solver'))) this.close();
  }

  #buttons(t: T): TemplateResult {
    const playing = this.#playing;
    const speed = SPEEDS[this.#gear];
    const label = t('speed', { n: speed });
    const step = (): void => {
      this.pause();
      this.#advance();
    };
    const changeSpeed = (): void => {
      this.#gear = (this.#gear + 1) % SPEEDS.length;
      this.#setPlaying(playing);
    };
    return html`${iconButton(ICONS[playing ? 'pause' : 'play'], t(playing ? 'pause' : 'playOn'), () => this.#setPlaying(!playing))}
      ${iconButton(ICONS.next, t('step'), step)}
      <button type="button" class="bare" part="button" aria-label=${label} title=${label} @click=${changeSpeed}>
        ${speed}×
      </button>`;
  }
}
