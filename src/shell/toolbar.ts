import { html, nothing, type TemplateResult } from 'lit';
import type { Key, T } from '../locale/translate.js';
import type { GameView } from '../play/game.js';
import type { Commands } from './commands.js';
import { icon, ICONS, text } from './controls.js';
import type { Locks } from './locks.js';
import type { Exercise } from './practice.js';

interface Tool {
  readonly name: Exclude<keyof typeof ICONS, 'close'>;
  /** If it is not the text of its name. */
  readonly label?: Key;
  /** Without it, the tool is disabled. */
  readonly press?: () => unknown;
}

/** A tool is never truly disabled, which would take the keyboard's focus away from it. */
const tool = (t: T, { name, label = name, press }: Tool): TemplateResult =>
  html`<button
    type="button"
    class="tool ${name}"
    part="button"
    aria-disabled=${press ? nothing : 'true'}
    @click=${press}
  >
    ${icon(ICONS[name])}${text(t(label))}
  </button>`;

export function gameTools(
  { open, undo, redo, hint, fullScreen }: Commands,
  { moveCount, canRedo, won }: GameView,
  hasCoach: boolean,
  locks: Locks,
): Tool[] {
  return [
    { name: 'newGame', label: locks.deal ? 'startOver' : undefined, press: () => open('newGame') },
    { name: 'undo', press: moveCount ? undo : undefined },
    { name: 'redo', press: canRedo ? redo : undefined },
    ...(hasCoach ? [{ name: 'hint', press: won ? undefined : hint } as const] : []),
    ...(fullScreen ? [{ name: 'fullScreen', press: fullScreen } as const] : []),
    { name: 'menu', press: () => open('menu') },
  ];
}

export const practiceTools = ({ tryAgain, hint, next }: Exercise, leave: () => unknown): Tool[] => [
  { name: 'backToGame', press: leave },
  { name: 'tryAgain', press: tryAgain },
  { name: 'hint', press: hint },
  { name: 'next', press: next },
];

/** `clicked` hears of a tool that was pressed with a pointer, not by a key. */
export function toolbar(t: T, tools: readonly Tool[], clicked: () => void): TemplateResult {
  const click = ({ detail, target }: MouseEvent): unknown =>
    detail && (target as Element).closest('.tool') && clicked();
  return html`<div class="toolbar" part="toolbar" @click=${click}>
    ${tools.map((each) => tool(t, each))}
    <slot name="actions"></slot>
  </div>`;
}
