import { html, type ReactiveController, type ReactiveControllerHost, type TemplateResult } from 'lit';
import type { Move } from '../core/position.js';
import { type T, wording } from '../locale/translate.js';
import type { Change } from '../play/changes.js';
import type { Owner } from '../play/owner.js';
import type { Announcer } from './announcer.js';
import { iconButton } from './controls.js';
import type { FocusKeeper } from './focus.js';

const MOVE_MS = 1000;
const SPEEDS = [1, 2, 4, 0.5];
const ICONS = {
  play: 'M7 4v16l13-8z',
  pause: 'M8 5v14m8-14v14',
  back: 'M19 5v14L9 12zM5 5v14',
  next: 'M5 5v14l10-7zm14 0v14',
};

interface Ports {
  readonly owner: Pick<Owner, 'game' | 'play' | 'undo' | 'redo' | 'subscribe'>;
  readonly announcer: Pick<Announcer, 'say' | 'dismiss' | 'showControls'>;
  readonly focus: Pick<FocusKeeper, 'moveTo'>;
}

const isSame = (a: Move | undefined, b: Move | undefined): boolean =>
  a?.from === b?.from && a?.to === b?.to && a?.count === b?.count;

/** Makes a list of moves one by one. Undo and redo move along it; it ends with its last move, or with the player's own. */
export class Playback implements ReactiveController {
  readonly #ports: Ports;
  /** From the start of the game. Empty while nothing is being played back. */
  #line: readonly Move[] = [];
  /** The move count that the list is counted from. */
  #first = 0;
  #playing = false;
  #gear = 0;
  #timer?: ReturnType<typeof setTimeout>;
  #isStepping = false;

  constructor(host: ReactiveControllerHost, ports: Ports) {
    this.#ports = ports;
    host.addController(this);
    ports.owner.subscribe((change) => this.#line.length && this.#changed(change));
  }

  hostDisconnected(): void {
    this.pause();
  }

  /** The moves go on from the present position. */
  start(moves: readonly Move[], playing: boolean): void {
    const { owner, announcer, focus } = this.#ports;
    this.#line = [...owner.game.history.moves(), ...moves];
    this.#first = owner.game.moveCount;
    this.#gear = 0;
    announcer.dismiss();
    announcer.say(wording('playbackHelp', { n: moves.length }));
    this.#setPlaying(playing);
    focus.moveTo('.notice button');
  }

  pause(): void {
    if (this.#playing) this.#setPlaying(false);
  }

  readonly close = (): void => {
    clearTimeout(this.#timer);
    this.#line = [];
    this.#playing = false;
    this.#ports.announcer.showControls(undefined);
  };

  #changed({ kind }: Change): void {
    const isOwn = this.#isStepping;
    const { moveCount, history } = this.#ports.owner.game;
    const isOnLine = history.moves().every((move, index) => isSame(move, this.#line[index]));
    this.#isStepping = false;
    this.#first = Math.min(this.#first, moveCount);
    if (kind === 'deal' || (kind === 'move' && !isOwn) || !isOnLine || moveCount >= this.#line.length) this.close();
    else this.#setPlaying(this.#playing && isOwn);
  }

  #setPlaying(playing: boolean): void {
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
