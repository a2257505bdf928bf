import type { CSSResult, TemplateResult } from 'lit';
import type { Wording } from '../locale/translate.js';
import { winStyles } from '../panels/styles/win.js';
import { winPanel } from '../panels/win.js';
import { Artwork } from '../shell/artwork.js';
import type { GameDescription } from '../shell/description.js';
import { keyListener, takeEscapeFirst } from '../shell/keys.js';
import { noticeBar } from '../shell/notice.js';
import { coverStyles } from '../shell/pause.js';
import { screen } from '../shell/screen.js';
import { sayRemark, status } from '../shell/status.js';
import { controls } from '../shell/styles/controls.js';
import { frame } from '../shell/styles/frame.js';
import { theme } from '../shell/styles/theme.js';
import { toolbar } from '../shell/toolbar.js';
import { tableSheets } from '../table/styles/sheets.js';
import type { Host, Parts } from './parts.js';

/** The style sheets of a game's element. A dialog brings its own. */
export const sheetsOf = ({ layout }: GameDescription): CSSResult[] => [
  theme,
  controls,
  frame,
  ...tableSheets(layout),
  coverStyles,
  ...winStyles,
];

/** Gives what draws the element: the table, and all that surrounds it. */
export function viewOf(host: Host, game: GameDescription, parts: Parts): () => TemplateResult {
  const { owner, announcer, language, table, focus, playback, questions, verdicts, dialogs, pause, commands } = parts;
  const remark: Wording = (t) => sayRemark(t, game.words, owner);
  const obeyKey = keyListener(host, { table, dialogs, announcer, commands, remark });
  takeEscapeFirst(host, { table, dialogs });
  const win = winPanel(host, game.engine, { owner, questions, commands });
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

  return () => {
    const t = language.translator();
    const { game: inHand, settings } = owner;
    const dialog = dialogs.current?.view(t);
    return screen(t, {
      settings,
      hidesCards: owner.waiting || host.paused,
      hidesWords: language.isAwaited,
      isInert: Boolean(dialog) || host.paused,
      frame: [
        table.render(t),
        inHand.won ? win(t) : '',
        noticeBar(t, announcer),
        status(t, {
          game: inHand,
          remark: remark(t),
          hasTimer: settings.timer,
          dragging: table.dragging,
          badge: verdicts.badge(t),
          pause: commands.togglePause,
        }),
        host.noToolbar
          ? ''
          : toolbar(t, commands, inHand, questions.hasCoach, () => table.board?.focus({ preventScroll: true })),
      ],
      over: [artwork.render(), pause.cover(t), dialog],
      spoken: announcer.spoken(t),
      focus: focus.passOn,
      keydown,
      pointerdown,
    });
  };
}
