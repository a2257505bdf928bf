/** The commands that buttons and keys can give right now. One that is absent is disabled. */
export type Commands = Readonly<Partial<Record<CommandName, () => unknown>>>;

/** In an exercise, `undo` tries again, `newGame` goes on to the next exercise, and `leave` returns to the game. */
export type CommandName =
  | 'undo'
  | 'redo'
  | 'hint'
  | 'showMe'
  | 'check'
  | 'pause'
  | 'newGame'
  | 'randomGame'
  | 'askNumber'
  | 'statistics'
  | 'menu'
  | 'find'
  | 'help'
  | 'leave';
