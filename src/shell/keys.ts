import type { LitElement } from 'lit';
import type { Wording } from '../locale/translate.js';
import { keyOf } from '../table/keyboard.js';
import type { Table } from '../table/table.js';
import type { Announcer } from './announcer.js';
import type { Commands } from './commands.js';
import type { Dialogs } from './dialogs.js';
import { Practice, type Exercise } from './practice.js';

const COMMANDS = {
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
} as const;

type Command = (typeof COMMANDS)[keyof typeof COMMANDS];

/** A key that is held down must not deal game after game. */
const ONCE_A_PRESS: readonly Command[] = ['pause', 'randomGame', 'newGame'];

/** What the game's commands mean in an exercise. Those that only read stay as they are, and the rest do nothing. */
const IN_EXERCISE: Partial<Record<Command, Exclude<keyof Exercise, 'play'>>> = {
  undo: 'tryAgain',
  hint: 'hint',
  newGame: 'next',
};
const READING: readonly Command[] = ['readPile', 'readBoard', 'find', 'help'];

/** The command of a key, anywhere in the game. The browser keeps its own shortcuts, but for undo and redo. */
function commandOf(event: KeyboardEvent): Command | undefined {
  const key = keyOf(event);
  const command = Object.hasOwn(COMMANDS, key) ? COMMANDS[key as keyof typeof COMMANDS] : undefined;
  if (event.altKey || ((event.ctrlKey || event.metaKey) && key !== 'z' && key !== 'y')) return undefined;
  return command === 'undo' && event.shiftKey ? 'redo' : command;
}

interface Ports {
  readonly table: Pick<Table, 'hand' | 'keyboard' | 'skipShow' | 'board' | 'dragging'>;
  readonly dialogs: Pick<Dialogs, 'current' | 'close'>;
  readonly practice: Pick<Practice, 'exercise' | 'end'>;
  readonly announcer: Pick<Announcer, 'say'>;
  readonly commands: Commands;
  /** The game's own part of the status line. */
  readonly remark: Wording;
}

/**
 * Escape closes our dialog, puts cards back or ends an exercise, and must then not close a site's dialog around the game. Libraries listen
 * for it on the document before it comes down to us, so it is taken at the window.
 */
export function takeEscapeFirst(
  host: LitElement,
  { table, dialogs, practice }: Pick<Ports, 'table' | 'dialogs' | 'practice'>,
): void {
  const listener = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape' || !event.composedPath().includes(host) || table.dragging) return;
    if (dialogs.current) dialogs.close();
    else if (table.hand.held) table.hand.putBack();
    // A key that is held down is still the one press.
    else if (!event.repeat && practice.exercise) practice.end();
    else if (!event.repeat) return;
    event.preventDefault();
    event.stopPropagation();
  };
  host.addController({
    hostConnected: () => addEventListener('keydown', listener, true),
    hostDisconnected: () => removeEventListener('keydown', listener, true),
  });
}

/** Sends each key to the dialog, a command or the board. One that is taken does not reach the page. */
export function keyListener(host: LitElement & { paused: boolean }, ports: Ports): (event: KeyboardEvent) => void {
  const { table, dialogs, practice, announcer, commands, remark } = ports;
  const { hand, keyboard } = table;

  async function askNumber(): Promise<void> {
    await commands.open('newGame');
    await host.updateComplete;
    host.renderRoot.querySelector<HTMLElement>('dialog [name=deal]')?.focus();
  }
  const sayAll: Wording = (t) =>
    hand.tableau.piles.map(({ place }) => hand.tableau.sayPile(t, place, 'whole')).join(' ');
  const obey = (command: Command): unknown => {
    if (practice.exercise && !READING.includes(command) && !host.paused) {
      const tool = IN_EXERCISE[command];
      return tool && practice.exercise[tool]?.();
    }
    if (command === 'readPile') return announcer.say((t) => hand.tableau.sayPile(t, keyboard.cursor.from, 'whole'));
    if (command === 'readBoard') return announcer.say((t) => `${sayAll(t)} ${remark(t)}`);
    if (command === 'pause') return commands.togglePause();
    if (command === 'askNumber') return askNumber();
    return command === 'undo' ||
      command === 'redo' ||
      command === 'hint' ||
      command === 'check' ||
      command === 'randomGame'
      ? commands[command]()
      : commands.open(command);
  };
  return (event) => {
    const target = event.target as Element;
    // What a site has put in a slot has keys of its own.
    if (target.getRootNode() !== table.board?.getRootNode()) return;
    table.skipShow();
    if (dialogs.current) {
      // Typing in a dialog must not set off the page's shortcuts.
      if (event.key !== 'Tab' && !event.ctrlKey && !event.metaKey) event.stopPropagation();

      return;
    }
    const command = commandOf(event);
    if (host.paused && command !== 'pause') return;
    if (command) {
      if (!event.repeat || !ONCE_A_PRESS.includes(command)) obey(command);
    } else if (target.closest('.win') || !keyboard.handle(event, target === table.board)) return;
    else table.board?.focus({ preventScroll: true });
    event.preventDefault();
    event.stopPropagation();
  };
}
