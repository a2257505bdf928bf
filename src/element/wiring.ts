import { Lazy } from '../boot/lazy.js';
import { Owner } from '../play/owner.js';
import { action, Announcer, type Action } from '../shell/announcer.js';
import { fullScreenSwitch, waysOut, type Commands } from '../shell/commands.js';
import { comment } from '../shell/commentary.js';
import { Daily } from '../shell/daily.js';
import { DeadEnd } from '../shell/dead-end.js';
import { Dealer } from '../shell/dealer.js';
import type { GameDescription } from '../shell/description.js';
import { Dialogs } from '../shell/dialogs.js';
import { FocusKeeper } from '../shell/focus.js';
import { tableFor } from '../shell/game-table.js';
import { Hints } from '../shell/hints.js';
import { locksOf } from '../shell/locks.js';
import { noteMistake } from '../shell/mistakes.js';
import { Pause } from '../shell/pause.js';
import { Playback } from '../shell/playback.js';
import { Practice } from '../shell/practice.js';
import { PuzzleWish } from '../shell/puzzle-wish.js';
import { Questions } from '../shell/questions.js';
import { Verdicts } from '../shell/verdicts.js';
import { EventQueue } from './event-queue.js';
import { addEventsOf, dealFacts } from './events.js';
import { Faults } from './faults.js';
import { hasLocks, livingOwners, takenGames } from './instances.js';
import { Language } from './language.js';
import { PageWatcher } from './page-watcher.js';
import type { Host, Parts } from './parts.js';
import { Wishes } from './wishes.js';

const panels = new Lazy(() => import('./dialogs.js'));

/** Builds the parts of one element. They hear of each change in the order that they are built, and the site hears last. */
export function wire(host: Host, game: GameDescription): Parts {
  const { engine, words } = game;
  const owner: Owner = new Owner(engine, {
    address: () => location.pathname + location.search + location.hash,
    taken: () => takenGames(owner),
    living: hasLocks() ? livingOwners : undefined,
  });
  const announcer = new Announcer(host, owner);
  const events = new EventQueue(host);
  const language = new Language(host, game.texts, owner);
  const faults = new Faults({ events, announcer, language });
  const practice: Practice = new Practice(host, engine, {
    owner,
    announcer,
    began() {
      playback.close();
      questions.cancel();
    },
  });
  const table = tableFor(host, game, { owner, practice, announcer });
  const focus = new FocusKeeper(host);
  const playback = new Playback(host, { owner, announcer, focus });

  const isDoomed = (): boolean => questions.hasCoach && Boolean(engine.impossibleDeals?.includes(owner.game.deal ?? 0));

  const isDealLocked = (): boolean => locksOf(host).deal;
  const anotherDeal: Action = {
    label: (t) => t(isDealLocked() ? 'startOver' : 'nextGame'),
    press: () => commands.nextGame(),
  };
  const interrupt = (): void => {
    table.letGo();
    playback.pause();
  };

  const questions = new Questions(host, game.solver, {
    owner,
    announcer,
    practice,
    failed: (error) => faults.solverFailed(error),
  });
  const verdicts = new Verdicts(host, words, {
    owner,
    questions,
    announcer,
    playback,
    waysOut: (isLostFromStart): Action[] => [
      ...waysOut(commands, isLostFromStart),
      ...(game.solver?.peeks && !engine.isStuck(owner.game.position)
        ? [action('fairHint', () => hints.give('fair'))]
        : []),
    ],
    lost: () => noteMistake(game, { owner, questions }),
    given: (status) => events.fire('verdict', { deal: owner.game.deal, moveCount: owner.game.moveCount, status }),
  });
  const hints = new Hints(game, {
    owner,
    questions,
    verdicts,
    table,
    announcer,
    freshStarts: [action('startOver', () => commands.restart()), action('newGame', () => commands.open('newGame'))],
    given: (hint) => events.fire('hint', { deal: owner.game.deal, ...hint }),
  });
  const dealer = new Dealer(host, game, { owner, questions, announcer, anotherDeal });
  const dialogs = new Dialogs(host, {
    owner,
    announcer,
    focus,
    make: async (name, variant) =>
      (await panels.load()).makeDialog(name, variant ?? owner.game.variant, host, game, parts),
    // With the connection gone, a new game must still be within reach.
    failed: (name, error) => faults.loadFailed(error, name === 'newGame' ? [anotherDeal] : undefined),
    changed: interrupt,
  });
  const pause = new Pause(host, owner, (paused) => {
    interrupt();
    events.add(paused ? 'pause' : 'resume', { deal: owner.game.deal });
  });
  const daily = new Daily(host, engine, { owner, dealer, openCalendar: () => dialogs.open('calendar') });
  comment(host, game, { owner, announcer, isDoomed, anotherDeal });
  const deadEnd = new DeadEnd(engine, { owner, announcer, questions, commands: () => commands, isDoomed });
  game.autoplay?.({ host, owner, announcer });
  owner.subscribe(() => deadEnd.isNews && noteMistake(game, { owner, questions }));
  owner.subscribe((change) => {
    addEventsOf(change, engine, owner.game, events.add);
    if (deadEnd.isNews) events.add('stuck', { deal: owner.game.deal, moveCount: owner.game.moveCount });
    events.send();
  });

  const wishes = new Wishes(host, { engine, owner, dealer, faults });
  new PageWatcher(host, owner, () => Boolean(dialogs.current ?? practice.exercise));
  const show = (number: number, signal: AbortSignal): unknown =>
    panels
      .load()
      .then((module) => module.showPuzzle(number, signal, game, parts))
      .catch((error: unknown) => {
        practice.end();
        faults.loadFailed(error);
      });
  if (game.solver?.hasPuzzles)
    new PuzzleWish(host, { owner, questions, practice, attempt: (read) => wishes.attempt(read), show });

  const commands: Commands = {
    undo: () => owner.undo(),
    redo: () => owner.redo(),
    restart: () => owner.restart(),
    hint() {
      playback.pause();
      return hints.give('player');
    },
    check: () => verdicts.check(),
    rewind: () => verdicts.rewind(),
    togglePause: () => (host.paused = !host.paused && !owner.game.won),
    randomGame: () => (isDealLocked() ? dialogs.open('newGame') : dealer.dealAsChosen()),
    nextGame(origin) {
      if (isDealLocked()) return owner.restart();
      return (
        events.ask('next-game', dealFacts(engine, owner.game)) &&
        (origin ? dealer.start(origin) : dealer.dealAsChosen())
      );
    },
    fullScreen: fullScreenSwitch(host),
    open: dialogs.open,
  };

  const parts: Parts = {
    owner,
    announcer,
    events,
    language,
    faults,
    table,
    focus,
    playback,
    practice,
    questions,
    verdicts,
    hints,
    deadEnd,
    dealer,
    daily,
    dialogs,
    pause,
    wishes,
    commands,
  };
  return parts;
}
