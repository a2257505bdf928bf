import type { TemplateResult } from 'lit';
import { Advisor } from '../advice/advisor.js';
import { Lazy } from '../boot/lazy.js';
import { Dealer } from '../dealing/dealer.js';
import type { GameDescription } from '../games/description.js';
import { Owner } from '../play/owner.js';
import { type May, permissionsOf } from '../play/permissions.js';
import { Practice } from '../practice/practice.js';
import { Stage } from '../practice/stage.js';
import { Announcer } from '../shell/announcer.js';
import { speakChanges } from '../shell/commentary.js';
import { Dialogs } from '../shell/dialogs.js';
import { FocusKeeper } from '../shell/focus.js';
import { Pause } from '../shell/pause.js';
import { EventQueue } from './event-queue.js';
import { dealFacts, reportToSite } from './events.js';
import { Faults } from './faults.js';
import { tableFor } from './game-table.js';
import type { Host } from './host.js';
import { pageOf } from './instances.js';
import { Language } from './language.js';
import { PageWatcher } from './page-watcher.js';
import { PendingAttributes } from './pending-attributes.js';
import { viewOf } from './view.js';

const panels = new Lazy(() => import('../panels/index.js'));

/** What the element's properties and methods call on. */
export interface Backend {
  readonly owner: Owner;
  readonly attributes: PendingAttributes;
  readonly advisor: Advisor;
  readonly dealer: Dealer;
  readonly dialogs: Dialogs;
  readonly practice: Practice;
  readonly events: EventQueue;
  readonly faults: Faults;
  readonly language: Language;
  readonly render: () => TemplateResult;
}

/** Builds the parts of one element, and hands each the others that it needs. */
export function wire(host: Host, game: GameDescription): Backend {
  const { engine } = game;
  const owner = new Owner(engine, pageOf(host));
  const announcer = new Announcer(host, owner);
  const stage = new Stage(host, game, owner, announcer);
  const hasSolver = Boolean(game.solver);
  const may: May = () =>
    permissionsOf({ site: host, hasSolver, game: owner.game, inExercise: Boolean(stage.exercise) });

  const events = new EventQueue(host);
  const language = new Language(host, game, owner, panels);
  const faults = new Faults({ events, announcer, language });
  const table = tableFor(host, game, { owner, stage, announcer });
  const focus = new FocusKeeper(host);
  const dialogs = new Dialogs(host, { owner, announcer, focus });
  const pause = new Pause(host, owner);

  const advisor = new Advisor(host, game, { owner, may, announcer, dialogs, focus, table });
  const siteAllowsNext = (): boolean => events.ask('next-game', dealFacts(engine, owner.game));
  const dealer = new Dealer(host, game, { owner, may, advisor, announcer, dialogs, siteAllowsNext });
  const practice = new Practice({ game, owner, may, stage, advisor, announcer, dialogs, table });
  const attributes = new PendingAttributes(host, engine, { owner, may, dealer, practice, faults });
  const render = viewOf(host, game, { owner, may, announcer, language, table, focus, dialogs, stage, advisor, dealer });
  new PageWatcher(host, owner, () => Boolean(dialogs.current ?? stage.exercise));
  speakChanges(host, game.words, owner, announcer);
  game.autoplay?.({ host, owner, announcer });

  const site = reportToSite(events, engine, { owner, advisor, practice, pause });
  dialogs.provide(async (name, subject) => {
    const ports = { host, owner, may, advisor, dealer, practice, dialogs, announcer, table, language, ...site };
    return (await panels.load()).makeDialog(name, subject, game, ports);
  });
  // With the connection gone, a new game must still be within reach.
  const nextGame = { ...dealer.nextAction, press: () => dealer.next() };
  dialogs.on('failed', (name, error) => faults.loadFailed(error, name === 'newGame' ? [nextGame] : []));
  practice.on('loadFailed', (error) => faults.loadFailed(error));
  advisor.on('loadFailed', (error) => faults.loadFailed(error));
  advisor.on('failed', (failure) => faults.solverFailed(failure));
  const interrupt = (): void => {
    table.letGo();
    advisor.playback.pause();
  };
  dialogs.on('change', interrupt);
  pause.on('change', interrupt);

  return { owner, attributes, advisor, dealer, dialogs, practice, events, faults, language, render };
}
