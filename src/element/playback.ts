import { html, type TemplateResult } from 'lit';
import type { Move } from '../core/rules.js';
import { type T, wording } from '../locale/translate.js';
import { iconButton } from '../panels/controls.js';
import type { Change } from '../play/changes.js';
import type { Owner } from '../play/owner.js';
import type { Announcer } from './announcer.js';

const MOVE_MS = 1000;
const SPEEDS = [1, 2, 4, 0.5];
const ICONS = {
  play: 'M7 4v16l13-8z',
  pause: 'M8 5v14m8-14v14',
  back: 'M19 5v14L9 12zM5 5v14',
  next: 'M5 5v14l10-7zm14 0v14',
};

export interface PlaybackPorts {
  readonly owner: Pick<Owner, 'game' | 'play' | 'undo' | 'redo'>;
  readonly announcer: Pick<Announcer, 'say' | 'dismiss' | 'showControls'>;
}

const isSame = (a: Move | undefined, b: Move | undefined): boolean =>
  a?.from === b?.from && a?.to === b?.to && a?.count === b?.count;

/** Makes a list of moves one by one. Undo and redo move along it; it ends with its last move, or with the player's own. */
export class Playback {
  readonly #ports: PlaybackPorts;
  /** From the start of the game. */
  readonly #line: readonly Move[];
  /** The move count that the list is counted from. */
  #first: number;
  #playing = false;
  #gear = 0;
  #timer?: ReturnType<typeof setTimeout>;
  #isStepping = false;
  #isOver = false;

  /** The moves go on from the present position. */
  constructor(ports: PlaybackPorts, moves: readonly Move[], playing: boolean) {
    const { history } = ports.owner.game;
    this.#ports = ports;
    this.#line = [...history.moves(), ...moves];
    this.#first = history.cursor;
    ports.announcer.dismiss();
    ports.announcer.say(wording('playbackHelp', { n: moves.length }));
    this.#setPlaying(playing);
  }

  pause(): void {
    if (this.#playing) this.#setPlaying(false);
  }

  readonly close = (): void => {
    clearTimeout(this.#timer);
    if (!this.#isOver) this.#ports.announcer.showControls(undefined);
    this.#isOver = true;
  };

  follow({ kind }: Change): void {
    const isOwn = this.#isStepping;
    const { moveCount, history } = this.#ports.owner.game;
    const isOnLine = history.moves().every((move, index) => isSame(move, this.#line[index]));
    this.#isStepping = false;
    this.#first = Math.min(this.#first, moveCount);
    if (kind === 'deal' || (kind === 'move' && !isOwn) || !isOnLine || moveCount >= this.#line.length) this.close();
    else this.#setPlaying(this.#playing && isOwn);
  }

  #setPlaying(playing: boolean): void {
    if (this.#isOver) return;
    clearTimeout(this.#timer);
    this.#playing = playing;
    if (playing) this.#timer = setTimeout(() => this.#advance(), MOVE_MS / SPEEDS[this.#gear]);
    this.#ports.announcer.showControls({
      text: wording('progress', {
        n: this.#ports.owner.game.moveCount - this.#first,
        total: this.#line.length - this.#first,
      }),
      buttons: (t) => this.#buttons(t),
      close: this.close,
    });
  }

  #advance(): void {
    const { owner } = this.#ports;
    const { moveCount, history } = owner.game;
    const move = this.#line[moveCount];
    this.#isStepping = true;
    if (!(isSame(history.steps.at(moveCount)?.move, move) ? owner.redo() : owner.play(move, 'solver'))) this.close();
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
      ${iconButton(ICONS.back, t('stepBack'), () => this.#ports.owner.undo())}
      ${iconButton(ICONS.next, t('step'), step)}
      <button type="button" class="bare" part="button" aria-label=${label} title=${label} @click=${changeSpeed}>
        ${`${speed}×`}
      </button>`;
  }
}
