import { html, type CSSResult, nothing, type TemplateResult } from 'lit';
import type { Advisor } from '../advice/advisor.js';
import { dailyStyles, isDailyWaiting } from '../dealing/daily.js';
import type { GameDescription } from '../games/description.js';
import { sentences } from '../locale/moves.js';
import type { T, Wording } from '../locale/translate.js';
import { winStyles } from '../panels/styles/win.js';
import { winPanel } from '../panels/win.js';

import type { Announcer } from '../shell/announcer.js';
import type { FocusKeeper } from '../shell/focus.js';
import { keyListener } from '../shell/keys.js';
import { noticeBar } from '../shell/notice.js';
import { cover, coverStyles } from '../shell/pause.js';
import { screen } from '../shell/screen.js';
import { exerciseStatus, sayRemark, scoreToBeat, status } from '../shell/status.js';
import { controls } from '../shell/styles/controls.js';
import { frame } from '../shell/styles/frame.js';
import { noticeStyles } from '../shell/styles/notice.js';
import { theme } from '../shell/styles/theme.js';
import { toolbar } from '../shell/toolbar.js';
import { Artwork } from '../table/artwork.js';
import { tableSheets } from '../table/styles/sheets.js';
import type { Table } from '../table/table.js';
import { type CommandPorts, commandsFor } from './commands.js';
import type { Host } from './host.js';
import type { Language } from './language.js';

interface Ports extends CommandPorts {
  readonly announcer: Announcer;
  readonly language: Language;
  readonly table: Table;
  readonly focus: FocusKeeper;
}

/** The style sheets of a game's element. A dialog brings its own. */
export const sheetsOf = ({ layout }: GameDescription): CSSResult[] => [
  theme,
  controls,
  frame,
  noticeStyles,
  ...tableSheets(layout),
  coverStyles,
  dailyStyles,
  ...winStyles,
];

const verdictBadge = (t: T, { liveVerdict }: Advisor): unknown =>
  liveVerdict && html`<span class="verdict ${liveVerdict}" .textContent=${t(`${liveVerdict}Badge`)}></span>`;

/** Gives the function that draws the element: the table, and all that surrounds it. It keeps no state of its own. */
export function viewOf(host: Host, game: GameDescription, ports: Ports): () => TemplateResult {
  const { owner, may, announcer, language, table, focus, dialogs, stage, advisor } = ports;
  const commands = commandsFor(host, ports);
  /** What the game would say of an exercise's position, and the exercise's name. */
  const exerciseFacts = (t: T): string[] => [
    stage.history ? game.words.sayStatus(t, stage.history.position) : '',
    announcer.controls?.title?.(t) ?? '',
  ];
  const remark: Wording = (t) =>
    stage.exercise
      ? sentences(announcer.controls?.text(t) ?? '', exerciseFacts(t).filter(Boolean).reverse().join(' · '))
      : sayRemark(t, game.words, owner);
  const obeyKey = keyListener(host, { table, dialogs, announcer, commands, remark });
  const win = winPanel(host, game.engine, ports);
  const artwork = new Artwork(host);
  owner.on('position', ({ kind }) => kind === 'deal' && host.hasUpdated && artwork.load());
  for (const name of ['position', 'settings', 'results', 'date'] as const) owner.on(name, () => host.requestUpdate());

  function keydown(event: KeyboardEvent): void {
    if (event.target === table.board) advisor.playback.pause();
    obeyKey(event);
  }

  function pointerdown({ target }: PointerEvent): void {
    table.skipAnimation();
    if (table.board?.contains(target as Node)) advisor.playback.pause();
  }

  const tools = (t: T): unknown =>
    toolbar(t, commands(), {
      may: may(),
      isDailyWaiting: !owner.waiting && may().otherDeal && isDailyWaiting(owner),
      clicked: () => table.board?.focus({ preventScroll: true }),
    });

  function winAndNotice(t: T): unknown[] {
    const notice = noticeBar(t, announcer);
    return [owner.game.won ? win(t, !notice) : '', notice ?? scoreToBeat(t, owner.game.tally.challenge) ?? nothing];
  }

  const aroundGame = (t: T): unknown[] => [
    ...winAndNotice(t),
    status(t, {
      game: owner.game,
      remark: remark(t),
      hasTimer: owner.settings.timer,
      dragging: table.dragging,
      badge: verdictBadge(t, advisor),
      pause: commands().pause,
    }),
    host.noToolbar ? '' : tools(t),
  ];

  /** An exercise has its tools even under `no-toolbar`, since a site's own buttons cannot work them. */
  const aroundExercise = (t: T): unknown[] => [noticeBar(t, announcer), exerciseStatus(exerciseFacts(t)), tools(t)];

  return () => {
    const t = language.translator();
    const { exercise } = stage;
    const dialog = dialogs.current?.view(t);
    return screen(t, {
      settings: owner.settings,
      hidesCards: owner.waiting || host.paused || Boolean(exercise && !stage.history),
      hidesWords: language.isAwaited,
      isInert: Boolean(dialog) || host.paused,
      isInDialog: Boolean(host.closest('dialog')),
      frame: [table.render(t), ...(exercise ? aroundExercise(t) : aroundGame(t))],
      over: [artwork.render(), host.paused ? cover(t, commands().pause) : '', dialog],
      spoken: language.isAwaited ? '' : announcer.spoken(t),
      focus: focus.passOn,
      keydown,
      pointerdown,
    });
  };
}
