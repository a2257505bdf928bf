import { html, nothing, type TemplateResult } from 'lit';
import type { Key, T } from '../locale/translate.js';
import type { Permissions } from '../play/permissions.js';
import type { Commands } from './commands.js';
import { icon, ICONS, text } from './controls.js';
interface Tool {
  readonly name: keyof typeof ICONS & Key;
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

const gameTools = ({ newGame, undo, redo, hint, fullScreen, menu }: Commands, may: Permissions): Tool[] => [
  { name: 'newGame', label: may.otherDeal ? undefined : 'startOver', press: newGame },
  { name: 'undo', press: undo },
  { name: 'redo', press: redo },
  ...(may.advice ? [{ name: 'hint', press: hint } as const] : []),
  ...(fullScreen ? [{ name: 'fullScreen', press: fullScreen } as const] : []),
  { name: 'menu', press: menu },
];

const exerciseTools = ({ leave, undo, hint, newGame }: Commands): Tool[] => [
  { name: 'backToGame', press: leave },
  { name: 'tryAgain', press: undo },
  { name: 'hint', press: hint },
  { name: 'next', press: newGame },
];

/** `clicked` is called when a tool is pressed with a pointer, not by a key. */
export function toolbar(t: T, commands: Commands, may: Permissions, clicked: () => void): TemplateResult {
  const tools = may.play ? gameTools(commands, may) : exerciseTools(commands);
  const click = ({ detail, target }: MouseEvent): unknown =>
    detail && (target as Element).closest('.tool') && clicked();
  return html`<div class="toolbar" part="toolbar" @click=${click}>
    ${tools.map((each) => tool(t, each))}
    <slot name="actions"></slot>
  </div>`;
}
