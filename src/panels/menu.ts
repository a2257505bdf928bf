import { html, type TemplateResult } from 'lit';
import { type Key, type T, wording } from '../locale/translate.js';
import type { Owner } from '../play/owner.js';
import { button } from '../shell/controls.js';
import type { DialogName } from '../shell/dialogs.js';
import type { Questions } from '../shell/questions.js';
import type { Verdicts } from '../shell/verdicts.js';
import type { InDialog, Panel } from './dialog.js';

interface Ports {
  readonly host: { paused: boolean };
  readonly owner: Pick<Owner, 'game'>;
  readonly questions: Pick<Questions, 'hasCoach'>;
  readonly verdicts: Pick<Verdicts, 'check' | 'watch'>;
  readonly dialogs: InDialog;
  readonly fullScreen?: () => unknown;
  readonly hasGuide: boolean;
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

export function menuPanel({ host, owner, questions, verdicts, dialogs, fullScreen, hasGuide }: Ports): Panel {
  const opening = (name: DialogName, isOffered = true): Item => ({
    label: name,
    press: isOffered ? () => void dialogs.open(name) : undefined,
  });
  const inPlay = (label: Key, act: () => unknown): Item => ({
    label,
    press: owner.game.won ? undefined : dialogs.atTable(act),
  });
  const coaching = (): Item[] => [
    inPlay('canIWin', () => verdicts.check()),
    inPlay('watch', () => verdicts.watch()),
    opening('review', owner.game.moveCount > 0),
  ];
  const groups = (): Item[][] => [
    questions.hasCoach ? coaching() : [],
    [opening('share'), opening('ownGame'), opening('backup')],
    [opening('calendar'), opening('statistics')],
    [
      inPlay('pause', () => (host.paused = true)),
      opening('settings'),
      opening('help', hasGuide),
      { label: 'fullScreen', press: fullScreen && dialogs.atTable(fullScreen) },
    ],
  ];
  return {
    title: wording('game'),
    body: (t) => html`${groups().map((items) => group(t, items))}<slot name="menu"></slot>`,
  };
}
