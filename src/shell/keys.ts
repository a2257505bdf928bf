import type { LitElement } from 'lit';
import type { Wording } from '../locale/translate.js';
import { keyOf } from '../table/keyboard.js';
import type { Table } from '../table/table.js';
import type { Announcer } from './announcer.js';
import type { CommandName, Commands } from './commands.js';
import type { Dialogs } from './dialogs.js';

type KeyCommand = CommandName | 'readPile' | 'readBoard';

const KEYS: Readonly<Record<string, KeyCommand>> = {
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
  p: 'pause',
  f2: 'randomGame',
  f3: 'askNumber',
  f4: 'statistics',
};

/** These do not repeat while their key is held down, which would deal game after game. */
const ONCE_A_PRESS: readonly KeyCommand[] = ['pause', 'randomGame', 'newGame'];

/** The command of a key. The browser keeps its own shortcuts, except those for undo and redo. */
function commandOf(event: KeyboardEvent): KeyCommand | undefined {
  const key = keyOf(event);
  const command = Object.hasOwn(KEYS, key) ? KEYS[key] : undefined;
  if (event.altKey || ((event.ctrlKey || event.metaKey) && key !== 'z' && key !== 'y')) return undefined;
  return command === 'undo' && event.shiftKey ? 'redo' : command;
}

interface Ports {
  readonly table: Table;
  readonly dialogs: Dialogs;
  readonly announcer: Announcer;
  readonly commands: () => Commands;
  /** What the key for the whole table reads out after the piles. */
  readonly remark: Wording;
}

/**
 * Escape closes our dialog, puts cards back, closes a notice or ends an exercise, and must then not also close a site's dialog around the
 * game. Dialog libraries catch the key on the document before it comes down to us, so we catch it on the window.
 */
function takeEscapeFirst(host: LitElement, { table, dialogs, announcer, commands }: Ports): void {
  const listener = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape' || !event.composedPath().includes(host) || table.dragging) return;
    const leave = announcer.close ?? commands().leave;
    if (dialogs.current) dialogs.close();
    else if (table.hand.held) table.hand.putBack();
    // The repeats of a held key are swallowed, so that one long press closes only one thing.
    else if (!event.repeat && leave) leave();
    else if (!event.repeat) return;
    event.preventDefault();
    event.stopPropagation();
  };
  host.addController({
    hostConnected: () => addEventListener('keydown', listener, true),
    hostDisconnected: () => removeEventListener('keydown', listener, true),
  });
}

/** Gives the listener that sends each key to the dialog, a command or the board. A key that it uses does not reach the page. */
export function keyListener(host: LitElement & { paused: boolean }, ports: Ports): (event: KeyboardEvent) => void {
  const { table, dialogs, announcer, commands, remark } = ports;
  const { hand, keyboard } = table;
  const sayPile = (place: string): void => announcer.say((t) => hand.tableau.sayPile(t, place, 'whole'));
  const readPile = (): void => sayPile(keyboard.cursor.from);
  function readBoard(): void {
    for (const { place } of hand.tableau.piles) sayPile(place);
    announcer.say(remark);
  }
  takeEscapeFirst(host, ports);
  return (event) => {
    const target = event.target as Element;
    // What a site has put in a slot has keys of its own.
    if (target.getRootNode() !== table.board?.getRootNode()) return;
    table.skipAnimation();
    if (dialogs.current) {
      // Typing in a dialog must not set off the page's shortcuts.
      if (event.key !== 'Tab' && !event.ctrlKey && !event.metaKey) event.stopPropagation();
      return;
    }
    const command = commandOf(event);
    if (host.paused && command !== 'pause') return;
    if (command) {
      if (!event.repeat || !ONCE_A_PRESS.includes(command)) ({ ...commands(), readPile, readBoard })[command]?.();
    } else if (target.closest('.win') || !keyboard.handle(event, target === table.board)) return;
    else table.board?.focus({ preventScroll: true });
    event.preventDefault();
    event.stopPropagation();
  };
}
