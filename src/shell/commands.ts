import type { Origin } from '../core/engine.js';
import { type Action, action } from './announcer.js';
import type { DialogName } from './dialogs.js';

/** What the player can ask for, by a button or a key. */
export interface Commands {
  readonly undo: () => unknown;
  readonly redo: () => unknown;
  readonly restart: () => unknown;
  readonly hint: () => unknown;
  readonly check: () => unknown;
  readonly rewind: () => unknown;
  readonly togglePause: () => unknown;
  readonly randomGame: () => unknown;
  /** A random game unless another is given, if the site lets the deal go. */
  readonly nextGame: (origin?: Origin) => unknown;
  /** Absent where the browser has no full screen. */
  readonly fullScreen?: () => unknown;
  readonly open: (name: DialogName) => Promise<void>;
}

/** The ways out of a game that the solver has proved lost. */
export const waysOut = ({ open, rewind }: Commands, isLostFromStart: boolean): Action[] =>
  isLostFromStart
    ? [action('newGame', () => open('newGame'))]
    : [action('rewind', rewind), action('review', () => open('review'))];

/** Nothing where the browser has no full screen, as on an iPhone. */
export function fullScreenSwitch(host: HTMLElement): (() => unknown) | undefined {
  // A browser may refuse at any time, and the game is then simply as it was.
  const toggle = (): unknown =>
    (host.matches(':fullscreen') ? document.exitFullscreen() : host.requestFullscreen()).catch(() => undefined);
  return globalThis.document?.fullscreenEnabled ? toggle : undefined;
}
