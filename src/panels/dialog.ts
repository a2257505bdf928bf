import { type CSSResult, html, type LitElement, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { ref } from 'lit/directives/ref.js';
import type { Advisor } from '../advice/advisor.js';
import type { Dealer } from '../dealing/dealer.js';
import type { T, Wording } from '../locale/translate.js';
import type { Owner } from '../play/owner.js';
import type { May } from '../play/permissions.js';
import type { Practice } from '../practice/practice.js';
import type { Announcer } from '../shell/announcer.js';
import { iconButton, ICONS } from '../shell/controls.js';
import type { Dialog, Dialogs } from '../shell/dialogs.js';
import type { Table } from '../table/table.js';
import { dialogStyles } from './styles/dialog.js';

export interface Panel {
  readonly title: Wording;
  readonly body: (t: T) => TemplateResult;
  /** For a long text, which then takes the focus so that keys scroll it. */
  readonly wide?: boolean;
  /** Classes for the dialog's box, which the panel's own styles know. */
  readonly classes?: () => string;
  /** What it needs beyond the styles of every dialog. */
  readonly styles?: CSSResult;
  /** Called when the panel goes away, to end its work. */
  readonly closed?: () => void;
}

/** What panels can be handed. Each panel picks the few that it needs. */
export interface PanelPorts {
  readonly host: LitElement & { readonly shareable: boolean; readonly shareUrl?: string | null; paused: boolean };
  readonly owner: Owner;
  readonly may: May;
  readonly advisor: Advisor;
  readonly dealer: Dealer;
  readonly practice: Practice;
  readonly dialogs: Dialogs;
  readonly announcer: Announcer;
  readonly table: Table;
  readonly language: { readonly known: readonly string[] };
  /** Called with a text that the share sheet or the clipboard has taken. */
  readonly shared: (what: { readonly kind: 'deal' | 'position' | 'result'; readonly text: string }) => void;
}

const STOPS = 'a[href], button, input, select, summary, textarea, [tabindex="0"]';

/** What Tab can reach in a dialog, with what a site has put in its slots. */
function stopsIn(dialog: Element): HTMLElement[] {
  const slotted = [...dialog.querySelectorAll('slot')].flatMap((slot) => slot.assignedElements());
  const all = [
    ...dialog.querySelectorAll(STOPS),
    ...slotted.flatMap((node) => [node, ...node.querySelectorAll(STOPS)]),
  ];
  return all.filter(
    (node) =>
      node.matches(STOPS) &&
      !node.matches(':disabled, [tabindex="-1"], details:not([open]) button') &&
      node.getClientRects().length,
  ) as HTMLElement[];
}

/** A stop on each side of the dialog sends Tab round to its other end. */
function sendRound({ target }: FocusEvent): void {
  const edge = target as Element;
  const isBefore = edge.nextElementSibling?.matches('dialog');
  const dialog = (isBefore ? edge.nextElementSibling : edge.previousElementSibling) as Element;
  stopsIn(dialog)
    .at(isBefore ? -1 : 0)
    ?.focus();
}

/** A site's scroll lock cannot see that something in a shadow root scrolls, and would cancel these events if it heard them. */
const KEEP_SCROLL = { handleEvent: (event: Event): void => event.stopPropagation(), passive: true };

/** How far apart the points are at which `bringIntoSight` looks for the end of a site's header, in pixels. */
const PROBE_STEP = 8;

/** Scrolls the page so that a dialog's header is on the screen, and clear of any sticky header of the site's. */
function bringIntoSight(header: HTMLElement): void {
  const root = header.getRootNode() as ShadowRoot;
  if (!header.isConnected) return;
  if (header.getBoundingClientRect().top < 0) header.scrollIntoView({ block: 'nearest', behavior: 'instant' });
  const { top, right } = header.getBoundingClientRect();
  const isCovered = (y: number): boolean => root.elementFromPoint(right - 2 * PROBE_STEP, y)?.getRootNode() !== root;
  let clear = top;
  while (clear < innerHeight / 2 && isCovered(clear + 1)) clear += PROBE_STEP;
  if (clear === top || clear >= innerHeight / 2) return;
  header.style.scrollMarginTop = `${clear}px`;
  header.scrollIntoView({ block: 'start', behavior: 'instant' });
}

const headerDrawn = (header?: Element): unknown =>
  header && requestAnimationFrame(() => bringIntoSight(header as HTMLElement));

/** Not a modal dialog, which would leave the element and block the page around it. */
const view = (t: T, panel: Panel, close: () => void): TemplateResult =>
  html`<div class="shade" @click=${close}></div>
    <span tabindex="0" @focus=${sendRound}></span>
    <dialog
      open
      class="sheet ${panel.wide ? 'wide' : ''} ${panel.classes?.() ?? ''}"
      part="dialog"
      aria-labelledby="title"
      tabindex="-1"
    >
      <header ${ref(headerDrawn)}>
        <h2 id="title">${panel.title(t)}</h2>
        ${iconButton(ICONS.close, t('close'), close)}
      </header>
      <div class="body" tabindex=${panel.wide ? 0 : nothing} @wheel=${KEEP_SCROLL} @touchmove=${KEEP_SCROLL}>
        ${panel.body(t)}
      </div>
    </dialog>
    <span tabindex="0" @focus=${sendRound}></span>`;

export const framed = (panel: Panel, close: () => void): Dialog => ({
  closed: panel.closed,
  sheets: [dialogStyles, ...(panel.styles ? [panel.styles] : [])],
  view: (t) => keyed(panel, view(t, panel, close)),
});
