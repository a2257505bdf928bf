import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Move } from '../core/rules.js';
import type { Change } from '../play/changes.js';
import type { Playback, PlaybackPorts } from './playback.js';

/** Holds the playback, if one is showing, whose code is downloaded on first need. */
export class PlaybackSlot implements ReactiveController {
  readonly #ports: PlaybackPorts;
  readonly #started: () => void;
  #playback?: Playback;

  constructor(host: ReactiveControllerHost, ports: PlaybackPorts, started: () => void) {
    this.#ports = ports;
    this.#started = started;
    host.addController(this);
  }

  hostDisconnected(): void {
    this.pause();
  }

  /** Does nothing if the signal aborts before the download ends. */
  async start(moves: readonly Move[], playing: boolean, signal: AbortSignal): Promise<void> {
    const { Playback } = await import('./playback.js');
    if (signal.aborted) return;
    this.close();
    this.#playback = new Playback(this.#ports, moves, playing);
    this.#started();
  }

  pause(): void {
    this.#playback?.pause();
  }

  close(): void {
    this.#playback?.close();
  }

  follow(change: Change): void {
    this.#playback?.follow(change);
  }
}
