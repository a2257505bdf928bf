import type { Moment } from '../coach/moments.js';
import { dailyPuzzle } from '../core/puzzles.js';
import { backupPanel } from '../panels/backup.js';
import { calendarPanel } from '../panels/calendar.js';
import { framed, type Panel } from '../panels/dialog.js';
import { findPanel } from '../panels/find.js';
import { helpPanel } from '../panels/help.js';
import { learnPanel } from '../panels/learn.js';
import { menuPanel } from '../panels/menu.js';
import { newGamePanel, restartPanel } from '../panels/new-game.js';
import { ownGamePanel } from '../panels/own-game.js';
import { reviewPanel } from '../panels/review.js';
import { settingsPanel } from '../panels/settings.js';
import { sharePanel } from '../panels/share.js';
import { statisticsPanel } from '../panels/statistics.js';
import { today } from '../play/deals.js';
import { startLesson } from '../practice/lesson.js';
import { tryMoments } from '../practice/moments.js';
import { puzzlesOf, setMistakes, setNextPuzzle, setPuzzle, type PuzzleStage } from '../practice/puzzles.js';
import type { GameDescription } from '../shell/description.js';
import type { Dialog, DialogName } from '../shell/dialogs.js';
import { locksOf } from '../shell/locks.js';
import { noteMistake } from '../shell/mistakes.js';
import { dealFacts } from './events.js';
import { SETTINGS_CHANGED } from './page-watcher.js';
import type { Host, Parts } from './parts.js';

function stageOf(game: GameDescription, { owner, practice, table, questions, announcer, events }: Parts): PuzzleStage {
  const solved: PuzzleStage['solved'] = (number, firstTry) => events.fire('puzzle', { number, firstTry });
  return { game, owner, practice, table, questions, announcer, solved };
}

/** Sets the puzzle that the site names, unless the signal aborts first. */
export async function showPuzzle(
  number: number,
  signal: AbortSignal,
  game: GameDescription,
  parts: Parts,
): Promise<void> {
  await game.texts.guide?.load();
  if (!signal.aborted) await setPuzzle(stageOf(game, parts), number);
}

/** Makes a dialog that teaches, once its texts have come. Nothing where there is no coach. */
async function teachingPanel(
  name: 'learn' | 'review',
  game: GameDescription,
  parts: Parts,
): Promise<Panel | undefined> {
  const { owner, practice, questions, verdicts, announcer, dialogs } = parts;
  if (!questions.hasCoach) return undefined;
  const { LESSON } = (await game.texts.guide?.load()) ?? {};
  const stage = stageOf(game, parts);
  const backTo = (dialog: DialogName) => (): unknown => {
    practice.end();
    return dialogs.open(dialog);
  };
  if (name === 'review') {
    const tryAgain = (moments: readonly Moment[]): unknown => tryMoments(stage, moments, backTo('review'));
    return reviewPanel(game, { owner, questions, announcer, dialogs, tryAgain, lost: () => noteMistake(game, parts) });
  }
  const puzzling = {
    record: () => puzzlesOf(stage),
    daily: () => setPuzzle(stage, dailyPuzzle(today())),
    run: () => setNextPuzzle(stage),
    mistakes: () => setMistakes(stage, puzzlesOf(stage).mistakes, backTo('learn')),
  };
  return learnPanel({
    owner,
    verdicts,
    dialogs,
    lesson: LESSON && (() => startLesson(stage, LESSON, practice.end)),
    puzzling: game.solver?.hasPuzzles ? puzzling : undefined,
  });
}

/** Makes a dialog. This file and the panels are one download. `variant` is the one that it is to show. */
export async function makeDialog(
  name: DialogName,
  variant: number,
  host: Host,
  game: GameDescription,
  parts: Parts,
): Promise<Dialog | undefined> {
  const { owner, announcer, language, table, playback, questions, verdicts, dealer, dialogs, commands } = parts;
  const { engine } = game;
  const locks = locksOf(host);
  const settingsChanged = (): unknown => dispatchEvent(new Event(SETTINGS_CHANGED));
  const makers: Record<DialogName, () => Panel | undefined | Promise<Panel | undefined>> = {
    menu: () =>
      menuPanel({
        host,
        owner,
        questions,
        verdicts,
        dialogs,
        fullScreen: commands.fullScreen,
        hasGuide: Boolean(game.texts.guide),
        locks,
      }),
    newGame: () =>
      locks.deal ? restartPanel({ owner, dialogs }) : newGamePanel(game, { owner, dealer, announcer, dialogs, locks }),
    settings: () =>
      settingsPanel(game, {
        owner,
        questions,
        verdicts,
        changed: settingsChanged,
        languages: () => (host.getAttribute('lang') ? undefined : language.known),
      }),
    statistics: () => statisticsPanel(game, { host, owner, dialogs }),
    calendar: () => calendarPanel(game, variant, { owner, dealer, questions, dialogs, locks }),
    find: () => findPanel(engine, { table, announcer, dialogs }),
    backup: () => backupPanel(engine, { owner, dialogs, restored: settingsChanged }),
    share: () =>
      sharePanel(game, {
        host,
        owner,
        dialogs,
        shared: (what) => parts.events.fire('share', { ...dealFacts(engine, owner.game), ...what }),
      }),
    ownGame: () => ownGamePanel(game, { host, owner, playback, dialogs, locks }),
    help: () => game.texts.guide?.load().then(({ GUIDE }) => helpPanel(GUIDE, { noHints: host.noHints, locks })),
    learn: () => teachingPanel('learn', game, parts),
    review: () => teachingPanel('review', game, parts),
  };
  if (!Object.hasOwn(makers, name)) throw new RangeError(`There is no dialog "${name}".`);
  const panel = await makers[name]();
  return panel && framed(panel, dialogs.close);
}
