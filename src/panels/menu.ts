import { html, type TemplateResult } from 'lit';
import { type Key, type T, wording } from '../locale/translate.js';
import type { Game } from '../play/game.js';
import { button } from './controls.js';
import type { DialogName, Panel } from './dialog.js';

export interface MenuProps {
  readonly game: () => Pick<Game, 'won' | 'moveCount'>;
  readonly hasCoach: () => boolean;
  readonly open: (name: DialogName) => void;
  readonly check: () => void;
  readonly watch: () => void;
  readonly pause: () => void;
  readonly fullScreen?: () => void;
}

interface Item {
  readonly label: Key;
  /** An item without one is left out. */
  readonly press?: () => void;
}

function group(t: T, items: readonly Item[]): TemplateResult | '' {
  const buttons = items.flatMap(({ label, press }) => (press ? button(t(label), press) : []));
  return buttons.length ? html`<div class="list">${buttons}</div>` : '';
}

export function menuPanel({ game, hasCoach, open, check, watch, pause, fullScreen }: MenuProps): Panel {
  const opening = (name: DialogName): Item => ({ label: name, press: () => open(name) });
  const coaching = (): Item[] => [
    ...(game().won ? [] : [{ label: 'canIWin', press: check } as const, { label: 'watch', press: watch } as const]),
    ...(game().moveCount ? [opening('review')] : []),
  ];
  return {
    title: wording('game'),
    body: (t) =>
      html`${group(t, hasCoach() ? coaching() : [])}
        ${group(t, [opening('share'), opening('ownGame'), opening('backup')])}
        ${group(t, [opening('calendar'), opening('statistics')])}
        ${group(t, [{ label: 'pause', press: game().won ? undefined : pause }, opening('settings'), opening('help'), { label: 'fullScreen', press: fullScreen }])}
        <slot name="menu"></slot>`,
  };
}
