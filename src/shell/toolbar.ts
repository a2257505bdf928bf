import { html, nothing, type TemplateResult } from 'lit';
import type { Key, T } from '../locale/translate.js';
import type { Permissions } from '../play/permissions.js';
import type { Commands } from './commands.js';
import { icon, ICONS, text } from './controls.js';
interface Props {
  readonly may: Permissions;
  readonly isDailyWaiting: boolean;
  /** Called when a tool is pressed with a pointer, not by a key. */
  readonly clicked: () => void;
}

interface Tool {
  readonly name: keyof typeof ICONS & Key;
  /** If it is not the text of its name. */
  readonly label?: Key;
  /** What a dot on it stands for. */
  readonly news?: Key;
  /** Without it, the tool is disabled. */
  readonly press?: () => unknown;
}

/** A tool is never truly disabled, which would take the keyboard's focus away from it. */
const tool = (t: T, { name, label = name, news, press }: Tool): TemplateResult =>
  html`<button
    type="button"
    class="tool ${name} ${news ? 'waits' : ''}"
    title=${news ? t(news) : nothing}
    part="button"
    aria-disabled=${press ? nothing : 'true'}
    @click=${press}
  >
    ${icon(ICONS[name])}${text(t(label))}
  </button>`;

const gameTools = ({ newGame, undo, redo, hint, menu }: Commands, { may, isDailyWaiting }: Props): Tool[] => [
  {
    name: 'newGame',
    label: may.otherDeal ? undefined : 'startOver',
    news: isDailyWaiting ? 'dailyWaits' : undefined,
    press: newGame,
  },
  { name: 'undo', press: undo },
  { name: 'redo', press: redo },
  ...(may.advice ? [{ name: 'hint', press: hint } as const] : []),

  { name: 'menu', press: menu },
];

const exerciseTools = ({ leave, undo, hint, showMe, newGame }: Commands): Tool[] => [
  { name: 'backToGame', press: leave },
  { name: 'tryAgain', press: undo },
  { name: 'hint', label: showMe && 'showMe', press: hint },
  { name: 'next', press: newGame },
];

export function toolbar(t: T, commands: Commands, props: Props): TemplateResult {
  const { may, clicked } = props;
  const tools = may.play ? gameTools(commands, props) : exerciseTools(commands);
  const click = ({ detail, target }: MouseEvent): unknown =>
    detail && (target as Element).closest('.tool') && clicked();
  return html`<div class="toolbar" part="toolbar" @click=${click}>
    ${tools.map((each) => tool(t, each))}
    <slot name="actions"></slot>
  </div>`;
}
