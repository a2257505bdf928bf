import { html, nothing, type TemplateResult } from 'lit';
import type { T } from '../locale/translate.js';
import type { GameView } from '../play/game.js';
import type { Commands } from './commands.js';
import { icon, ICONS, text } from './controls.js';

interface Tool {
  readonly name: Exclude<keyof typeof ICONS, 'close'>;
  readonly press: () => unknown;
  readonly disabled?: boolean;
}

/** A tool is never truly disabled, which would take the keyboard's focus away from it. */
const tool = (t: T, { name, press, disabled }: Tool): TemplateResult =>
  html`<button
    type="button"
    class="tool ${name}"
    part="button"
    aria-disabled=${disabled ? 'true' : nothing}
    @click=${press}
  >
    ${icon(ICONS[name])}${text(t(name))}
  </button>`;

function toolsOf(
  { open, undo, redo, hint, fullScreen }: Commands,
  { moveCount, canRedo, won }: GameView,
  hasCoach: boolean,
): Tool[] {
  return [
    { name: 'newGame', press: () => open('newGame') },
    { name: 'undo', press: undo, disabled: !moveCount },
    { name: 'redo', press: redo, disabled: !canRedo },
    ...(hasCoach ? [{ name: 'hint', press: hint, disabled: won } as const] : []),
    ...(fullScreen ? [{ name: 'fullScreen', press: fullScreen } as const] : []),
    { name: 'menu', press: () => open('menu') },
  ];
}

/** `clicked` hears of a tool that was pressed with a pointer, not by a key. */
export function toolbar(
  t: T,
  commands: Commands,
  game: GameView,
  hasCoach: boolean,
  clicked: () => void,
): TemplateResult {
  const tools = toolsOf(commands, game, hasCoach);
  const click = ({ detail, target }: MouseEvent): unknown =>
    detail && (target as Element).closest('.tool') && clicked();
  return html`<div class="toolbar" part="toolbar" @click=${click}>
    ${tools.map((each) => tool(t, each))}
    <slot name="actions"></slot>
  </div>`;
}
