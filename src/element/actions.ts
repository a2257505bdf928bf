import type { Origin } from '../core/rules.js';
import { type Key, wording } from '../locale/translate.js';
import type { DialogName } from '../panels/dialog.js';
import type { Game } from '../play/game.js';
import type { Action } from './announcer.js';
import type { Tool } from './frame/toolbar.js';

/* Which buttons there are on and around the table. */

/** What the buttons do. */
export interface Buttons {
  undo(): unknown;
  redo(): unknown;
  hint(): unknown;
  check(): unknown;
  rewind(): unknown;
  randomGame(): unknown;
  /** A random game unless another is given, if the site lets the deal go. */
  nextGame(origin?: Origin): unknown;
  /** Absent where the browser has no full screen. */
  readonly fullScreen?: () => unknown;
  open(name: DialogName): Promise<void>;
}

export const action = (key: Key, press: () => unknown): Action => ({ label: wording(key), press });

const opening = (buttons: Buttons, name: DialogName): Action => action(name, () => buttons.open(name));

export function tools(buttons: Buttons, { moveCount, canRedo, won }: Game, noHints: boolean): Tool[] {
  const { fullScreen } = buttons;
  return [
    { name: 'newGame', press: () => buttons.open('newGame') },
    { name: 'undo', press: () => buttons.undo(), disabled: !moveCount },
    { name: 'redo', press: () => buttons.redo(), disabled: !canRedo },
    ...(noHints ? [] : [{ name: 'hint', press: () => buttons.hint(), disabled: won } as const]),
    ...(fullScreen ? [{ name: 'fullScreen', press: fullScreen } as const] : []),
    { name: 'menu', press: () => buttons.open('menu') },
  ];
}

/** The ways out of a game that is stuck or lost. */
export function waysOut(buttons: Buttons, noHints: boolean, isLostFromStart: boolean): Action[] {
  if (isLostFromStart) return [opening(buttons, 'newGame')];
  if (noHints) return [action('undo', () => buttons.undo()), opening(buttons, 'newGame')];
  return [action('rewind', () => buttons.rewind()), opening(buttons, 'review')];
}

/** Nothing where the browser has no full screen, as on an iPhone. */
export function fullScreenSwitch(host: HTMLElement): (() => unknown) | undefined {
  // A browser may refuse at any time, and the game is then simply as it was.
  const toggle = (): unknown =>
    (host.matches(':fullscreen') ? document.exitFullscreen() : host.requestFullscreen()).catch(() => undefined);
  return globalThis.document?.fullscreenEnabled ? toggle : undefined;
}
