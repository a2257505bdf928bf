import { html, type CSSResult, type TemplateResult } from 'lit';
import { sentences } from '../locale/moves.js';
import type { T, Wording } from '../locale/translate.js';
import { winStyles } from '../panels/styles/win.js';
import { winPanel } from '../panels/win.js';
import { Artwork } from '../shell/artwork.js';
import { dailyStyles } from '../shell/daily.js';
import type { GameDescription } from '../shell/description.js';
import { keyListener, takeEscapeFirst } from '../shell/keys.js';
import { locksOf } from '../shell/locks.js';
import { noticeBar } from '../shell/notice.js';
import { coverStyles } from '../shell/pause.js';
import type { Exercise } from '../shell/practice.js';
import { screen } from '../shell/screen.js';
import { sayRemark, status } from '../shell/status.js';
import { controls } from '../shell/styles/controls.js';
import { frame } from '../shell/styles/frame.js';
import { theme } from '../shell/styles/theme.js';
import { gameTools, practiceTools, toolbar } from '../shell/toolbar.js';
import { tableSheets } from '../table/styles/sheets.js';
import type { Host, Parts } from './parts.js';

/** The style sheets of a game's element. A dialog brings its own. */
export const sheetsOf = ({ layout }: GameDescription): CSSResult[] => [
  theme,
  controls,
  frame,
  ...tableSheets(layout),
  coverStyles,
  dailyStyles,
  ...winStyles,
];

/** Gives what draws the element: the table, and all that surrounds it. */
export function viewOf(host: Host, game: GameDescription, parts: Parts): () => TemplateResult {
  const { owner, announcer, language, table, focus, playback, questions, verdicts, dialogs, pause, commands } = parts;
  const { practice } = parts;
  const remark: Wording = (t) =>
    practice.exercise
      ? sentences(announcer.controls?.text(t) ?? '', announcer.controls?.detail?.(t) ?? '')
      : sayRemark(t, game.words, owner);
  const obeyKey = keyListener(host, { table, dialogs, practice, announcer, commands, remark });
  takeEscapeFirst(host, { table, dialogs, practice });
  const win = winPanel(host, game.engine, { owner, questions, commands, daily: parts.daily });
  const artwork = new Artwork(host);
  owner.subscribe(({ kind }) => kind === 'deal' && host.hasUpdated && artwork.load());

  function keydown(event: KeyboardEvent): void {
    if (event.target === table.board) playback.pause();
    obeyKey(event);
  }

  function pointerdown({ target }: PointerEvent): void {
    table.skipShow();
    if (table.board?.contains(target as Node)) playback.pause();
  }

  const focusBoard = (): void => table.board?.focus({ preventScroll: true });

  function aroundGame(t: T): unknown[] {
    const { game: inHand, settings } = owner;
    return [
      inHand.won ? win(t) : '',
      noticeBar(t, announcer),
      status(t, {
        game: inHand,
        remark: remark(t),
        hasTimer: settings.timer,
        dragging: table.dragging,
        badges: [verdicts.badge(t), parts.daily.chip(t)],
        pause: commands.togglePause,
      }),
      host.noToolbar ? '' : toolbar(t, gameTools(commands, inHand, questions.hasCoach, locksOf(host)), focusBoard),
    ];
  }

  /** It has its tools even under `no-toolbar`, since a site's own buttons cannot work them. */
  const aroundExercise = (t: T, exercise: Exercise): unknown[] => [
    noticeBar(t, announcer),
    html`<div class="status"></div>`,
    toolbar(t, practiceTools(exercise, practice.end), focusBoard),
  ];

  return () => {
    const t = language.translator();
    const { exercise } = practice;
    const dialog = dialogs.current?.view(t);
    return screen(t, {
      settings: owner.settings,
      hidesCards: owner.waiting || host.paused || Boolean(exercise && !practice.history),
      hidesWords: language.isAwaited,
      isInert: Boolean(dialog) || host.paused,
      isPractice: Boolean(exercise),
      frame: [table.render(t), ...(exercise ? aroundExercise(t, exercise) : aroundGame(t))],
      over: [artwork.render(), pause.cover(t), dialog],
      spoken: announcer.spoken(t),
      focus: focus.passOn,
      keydown,
      pointerdown,
    });
  };
}
