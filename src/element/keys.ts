import type { Wording } from '../locale/translate.js';
import { Keyboard, keyOf } from '../table/keyboard.js';
import type { Table } from '../table/table.js';
import type { Buttons } from './actions.js';
import type { Dialogs } from './dialogs.js';

const LETTERS = {
  z: 'undo',
  u: 'undo',
  y: 'redo',
  h: 'hint',
  n: 'newGame',
  w: 'check',
  r: 'readPile',
  b: 'readBoard',
  f: 'find',
  '?': 'help',
} as const;

type Command = (typeof LETTERS)[keyof typeof LETTERS];

/** The command of a key, anywhere in the game. The browser keeps its own shortcuts, but for undo and redo. */
function commandOf(event: KeyboardEvent): Command | undefined {
  const key = keyOf(event);
  const command = Object.hasOwn(LETTERS, key) ? LETTERS[key as keyof typeof LETTERS] : undefined;
  if (event.altKey || ((event.ctrlKey || event.metaKey) && key !== 'z' && key !== 'y')) return undefined;
  return command === 'undo' && event.shiftKey ? 'redo' : command;
}

export interface KeyPorts {
  readonly table: Pick<Table, 'hand' | 'keyboard' | 'skipCelebration' | 'board'>;
  readonly dialogs: Pick<Dialogs, 'current' | 'close'>;
  readonly buttons: Buttons;
  say(text: Wording): void;
  /** The game's own part of the status line. */
  readonly remark: Wording;
}

/** `target` is the event's own, which it forgets once it has been dispatched. */
export type KeyListener = (event: KeyboardEvent, target: Element) => void;

/** Sends each key to the dialog, a command or the board. One that is taken does not reach the page. */
export function listenToKeys(ports: KeyPorts): KeyListener {
  const { table, dialogs, buttons, remark } = ports;
  const { hand } = table;
  const keyboard = new Keyboard(hand, (text) => ports.say(text));
  const sayAll: Wording = (t) =>
    hand.tableau.piles.map(({ place }) => hand.tableau.sayPile(t, place, 'whole')).join(' ');
  const obey = (command: Command): unknown => {
    if (command === 'readPile') return ports.say((t) => hand.tableau.sayPile(t, keyboard.cursor.from, 'whole'));
    if (command === 'readBoard') return ports.say((t) => `${sayAll(t)} ${remark(t)}`);
    return command === 'newGame' || command === 'find' || command === 'help'
      ? buttons.open(command)
      : buttons[command]();
  };
  table.keyboard = keyboard;

  return (event, target) => {
    // What a site has put in a slot has keys of its own.
    if (target.getRootNode() !== table.board?.getRootNode() && event.key !== 'Escape') return;
    table.skipCelebration();
    if (dialogs.current) {
      // Typing in a dialog must not set off the page's shortcuts.
      if (event.key !== 'Tab' && !event.ctrlKey && !event.metaKey) event.stopPropagation();
      if (event.key === 'Escape') dialogs.close();
      return;
    }
    const command = commandOf(event);
    if (command) obey(command);
    else if (target.closest('.win') || !keyboard.handle(event, target === table.board)) return;
    else table.board?.focus({ preventScroll: true });
    event.preventDefault();
    event.stopPropagation();
  };
}
