import { html, type ReactiveController, type ReactiveControllerHost, type TemplateResult } from 'lit';
import { isSameMove, type Move } from '../core/position.js';
import { wording, type T, type Wording } from '../locale/translate.js';
import type { PositionChange } from '../play/changes.js';
import type { Owner } from '../play/owner.js';
import type { Announcer } from '../shell/announcer.js';
import { iconButton } from '../shell/controls.js';
import type { FocusKeeper } from '../shell/focus.js';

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

interface Ports {
  readonly owner: Owner;
  readonly announcer: Announcer;
  readonly focus: Pick<FocusKeeper, 'moveTo'>;
}

/** What to say of a move of the list, by its index, once it has been made. */
export type Comments = (index: number) => { readonly text: Wording; readonly reason?: Wording };

/** Plays a list of moves one by one. Undo and redo step along the list. A move of the player's own ends the playback. */
export class Playback implements ReactiveController {
  readonly #ports: Ports;
  /** All moves from the start of the game to the end of the playback. Empty while nothing is being played back. */
  #line: readonly Move[] = [];
  /** The move count that the list is counted from. */
  #first = 0;
  #comments?: { readonly first: number; readonly of: Comments };
  #playing = false;
  #gear = 0;
  #timer?: ReturnType<typeof setTimeout>;
  #isStepping = false;

  constructor(host: ReactiveControllerHost, ports: Ports) {
    this.#ports = ports;
    host.addController(this);
    ports.owner.on('position', (change) => this.#line.length && this.#changed(change));
  }

  hostDisconnected(): void {
    this.pause();
  }

  /** The moves go on from the present position. */
  start(moves: readonly Move[], playing: boolean, comments?: Comments): void {
    const { owner, announcer, focus } = this.#ports;
    this.#line = [...owner.game.history.moves(), ...moves];
    this.#first = owner.game.moveCount;
    this.#comments = comments && { first: this.#first, of: comments };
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
    if (!this.#line.length) return;
    clearTimeout(this.#timer);
    this.#line = [];
    this.#playing = false;
    this.#ports.announcer.showControls(undefined);
  };

  #changed({ kind }: PositionChange): void {
    const isOwn = this.#isStepping;
    const { moveCount, history } = this.#ports.owner.game;
    const isOnLine = history.moves().every((move, index) => isSameMove(move, this.#line[index]));
    this.#isStepping = false;
    this.#first = Math.min(this.#first, moveCount);
    if (kind === 'deal' || (kind === 'move' && !isOwn) || !isOnLine || moveCount >= this.#line.length) this.close();
    else this.#setPlaying(this.#playing && isOwn);
  }

  #comment(): ReturnType<Comments> | undefined {
    const index = this.#ports.owner.game.moveCount - (this.#comments?.first ?? Infinity) - 1;
    return index < 0 ? undefined : this.#comments?.of(index);
  }

  #setPlaying(playing: boolean): void {
    const comment = this.#comment();
    const progress = wording('progress', {
      n: this.#ports.owner.game.moveCount - this.#first,
      total: this.#line.length - this.#first,
    });
    clearTimeout(this.#timer);
    this.#playing = playing;
    if (playing)
      this.#timer = setTimeout(() => this.#advance(), (comment ? COMMENTED_MS : MOVE_MS) / SPEEDS[this.#gear]);
    this.#ports.announcer.showControls({
      text: comment ? (t) => `${progress(t)}: ${comment.text(t)}` : progress,
      buttons: (t) => this.#buttons(t),
      close: this.close,
    });
  }

  #advance(): void {
    const { owner } = this.#ports;
    const { moveCount, history } = owner.game;
    const move = this.#line[moveCount];
    this.#isStepping = true;
    if (!(isSameMove(history.steps.at(moveCount)?.move, move) ? owner.redo() : owner.play(move, 'solver')))
      this.close();
    const reason = this.#line.length ? this.#comment()?.reason : undefined;
    if (reason) this.#ports.announcer.say(reason);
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
