import type { LitElement, ReactiveController } from 'lit';
import { Lazy } from '../boot/lazy.js';
import type { Engine } from '../core/engine.js';
import { History } from '../core/history.js';
import { isSameMove, type Move } from '../core/position.js';
import { wording, type Wording } from '../locale/translate.js';
import type { PositionChange } from '../play/changes.js';
import type { Owner } from '../play/owner.js';

import type { Announcer } from '../shell/announcer.js';
import type { FocusKeeper } from '../shell/focus.js';
import type { OpenViewer, Viewer } from './viewer.js';

const viewerModule = new Lazy(() => import('./viewer.js'));

interface Ports {
  readonly owner: Owner;
  readonly announcer: Announcer;
  readonly focus: Pick<FocusKeeper, 'moveTo'>;
  readonly loadFailed: (error: unknown) => void;
}

/** What to say of a move of the list, by its index, once it has been made. */
export type Comments = (index: number) => { readonly text: Wording; readonly reason?: Wording };

interface Playing {
  readonly viewer: Viewer;
  /** The game's move count before the first of the moves. */
  readonly first: number;
  readonly moves: readonly Move[];
}

/** Plays a list of moves in the game in hand. Undo and redo step along the list, and any other move ends the playback. */
export class Playback implements ReactiveController {
  readonly #host: LitElement;
  readonly #engine: Engine;
  readonly #ports: Ports;
  #playing?: Playing;
  #isSeeking = false;

  constructor(host: LitElement, engine: Engine, ports: Ports) {
    this.#host = host;
    this.#engine = engine;
    this.#ports = ports;
    host.addController(this);
    ports.owner.on('position', (change) => this.#playing && this.#changed(change, this.#playing));
  }

  /** Whether a list is open with none of its moves made, so that an undo would take back one of the player's own. */
  get isAtStart(): boolean {
    return this.#playing?.first === this.#ports.owner.game.moveCount;
  }

  hostDisconnected(): void {
    this.pause();
  }

  /** Downloads the viewer on first need. Rejects if it cannot be had. */
  async loadViewer(): Promise<OpenViewer> {
    const { Viewer } = await viewerModule.load();
    return (reel) => new Viewer(this.#host, this.#ports.announcer, reel);
  }

  /** The moves go on from the present position. False if the viewer cannot be had, or if `signal` aborts while it downloads. */
  async start(moves: readonly Move[], signal: AbortSignal, comments?: Comments): Promise<boolean> {
    const { owner, announcer, focus, loadFailed } = this.#ports;
    const openViewer = await this.loadViewer().catch(loadFailed);
    if (!openViewer || signal.aborted) return false;
    const { moveCount: first, position } = owner.game;
    const line = new History(this.#engine, position, moves);
    this.close();
    announcer.dismiss();
    announcer.say(wording('playbackHelp', { n: moves.length }));
    const reel = {
      frames: moves.map((move, index) => ({ before: line.positionAt(index), move })),
      at: () => owner.game.moveCount - first,
      seek: (count: number) => {
        this.#seek(count);
        const reason = this.#playing && count ? comments?.(count - 1).reason : undefined;
        if (reason) announcer.say(reason);
      },
      comment: (index: number) => comments?.(index).text,
      close: this.close,
    };
    this.#playing = { viewer: openViewer(reel), first, moves };
    focus.moveTo('.notice button');
    return true;
  }

  pause(): void {
    this.#playing?.viewer.pause();
  }

  readonly close = (): void => {
    if (!this.#playing) return;
    this.#playing.viewer.end();
    this.#playing = undefined;
    this.#ports.announcer.showControls(undefined);
  };

  #changed({ kind }: PositionChange, { viewer, first, moves }: Playing): void {
    const { moveCount, history } = this.#ports.owner.game;
    const isOwn = this.#isSeeking;
    this.#isSeeking = false;
    const isOnLine =
      moveCount >= first && history.played.slice(first).every(({ move }, index) => isSameMove(move, moves[index]));
    if (kind === 'deal' || (kind === 'move' && !isOwn) || !isOnLine || moveCount >= first + moves.length) this.close();
    else if (!isOwn) viewer.pause();
  }

  #seek(count: number): void {
    const { owner } = this.#ports;
    const playing = this.#playing as Playing;
    const goal = playing.first + count;
    while (this.#playing === playing && owner.game.moveCount !== goal) {
      const { moveCount, history } = owner.game;
      const move = playing.moves[moveCount - playing.first];
      this.#isSeeking = true;
      if (goal < moveCount) owner.goTo(goal);
      else if (isSameMove(history.steps.at(moveCount)?.move, move)) owner.goTo(moveCount + 1);
      else if (!owner.play(move, 'solver')) this.close();
    }
    this.#isSeeking = false;
  }
}
