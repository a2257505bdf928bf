import { keyOf } from '../table/keyboard.js';
import type { Table } from '../table/table.js';
import type { Dialogs } from './dialogs.js';

const LETTERS = {
  z: 'undo',
  u: 'undo',
  y: 'redo',
  h: 'hint',
  n: 'newGame',
  w: 'canIWin',
  r: 'readPile',
  b: 'readBoard',
  f: 'find',
  '?': 'help',
} as const;

export type Command = (typeof LETTERS)[keyof typeof LETTERS];

/** The command of a key, anywhere in the game. The browser keeps its own shortcuts, but for undo and redo. */
function commandOf(event: KeyboardEvent): Command | undefined {
  const key = keyOf(event);
  const command = Object.hasOwn(LETTERS, key) ? LETTERS[key as keyof typeof LETTERS] : undefined;
  if (event.altKey || ((event.ctrlKey || event.metaKey) && key !== 'z' && key !== 'y')) return undefined;
  return command === 'undo' && event.shiftKey ? 'redo' : command;
}

export interface KeyPorts {
  readonly table: Pick<Table, 'handleKey' | 'skipCelebration' | 'board'>;
  readonly dialogs: Pick<Dialogs, 'current' | 'close'>;
  readonly commands: Readonly<Record<Command, () => unknown>>;
}

/** Sends a key to the dialog, a command or the board. One that is taken does not reach the page. */
export function routeKey(event: KeyboardEvent, { table, dialogs, commands }: KeyPorts): void {
  // What a site has put in a slot has keys of its own.
  const isSlotted = (event.target as Node).getRootNode() !== (event.currentTarget as Node).getRootNode();
  if (isSlotted && event.key !== 'Escape') return;
  table.skipCelebration();
  if (dialogs.current) {
    // Typing in a dialog must not set off the page's shortcuts.
    if (event.key !== 'Tab' && !event.ctrlKey && !event.metaKey) event.stopPropagation();
    if (event.key === 'Escape') dialogs.close();
    return;
  }
  const command = commandOf(event);
  if (command) commands[command]();
  else if (!(event.target as Element).closest('.win') && table.handleKey(event))
    table.board?.focus({ preventScroll: true });
  else return;
  event.preventDefault();
  event.stopPropagation();
}
