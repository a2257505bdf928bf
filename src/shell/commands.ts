/** The commands that buttons and keys can give right now. One that is absent is disabled. */
export type Commands = Readonly<Partial<Record<CommandName, () => unknown>>>;

/** In an exercise, `undo` tries again, `newGame` goes on to the next exercise, and `leave` returns to the game. */
export type CommandName =
  | 'undo'
  | 'redo'
  | 'hint'
  | 'check'
  | 'pause'
  | 'newGame'
  | 'randomGame'
  | 'askNumber'
  | 'statistics'
  | 'menu'
  | 'find'
  | 'help'
  | 'fullScreen'
  | 'leave';

/** Gives the command that enters or leaves full screen. Undefined where the browser has none, as on an iPhone. */
export function fullScreenSwitch(host: HTMLElement): (() => unknown) | undefined {
  // A browser may refuse at any time, and the game is then simply as it was.
  const toggle = (): unknown =>
    (host.matches(':fullscreen') ? document.exitFullscreen() : host.requestFullscreen()).catch(() => undefined);
  return document.fullscreenEnabled ? toggle : undefined;
}
