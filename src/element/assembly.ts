import type { LitElement, TemplateResult } from 'lit';
import type { Move } from '../core/rules.js';
import type { Messages } from '../locale/message.js';
import { type T, wording } from '../locale/translate.js';
import type { DialogName } from '../panels/dialog.js';
import type { Change } from '../play/changes.js';
import { Owner } from '../play/owner.js';
import { Table } from '../table/table.js';
import type { Tableau } from '../table/tableau.js';
import { action, type Buttons, fullScreenSwitch, tools, waysOut } from './actions.js';
import { Advisor } from './advisor.js';
import { type Action, Announcer } from './announcer.js';
import { Commentary } from './commentary.js';
import { Dealer } from './dealer.js';
import { readDefaults } from './defaults.js';
import { Dialogs } from './dialogs.js';
import { EventQueue } from './event-queue.js';
import { dealFacts, eventsOf } from './events.js';
import type { Extras } from './extras.js';
import { Faults } from './faults.js';
import { noticeBar } from './frame/notice.js';
import { screen } from './frame/screen.js';
import { status } from './frame/status.js';
import { toolbar } from './frame/toolbar.js';
import { Language } from './language.js';
import { Later } from './later.js';
import { PageWatcher } from './page-watcher.js';
import { PlaybackSlot } from './playback-slot.js';
import { takenGames } from './seats.js';
import { Site } from './site.js';
import type { Solitaire } from './solitaire.js';

/** The element's plain options. */
export interface Host extends LitElement {
  readonly storageKey?: string | null;
  readonly noStorage: boolean;
  readonly noToolbar: boolean;
  readonly noHints: boolean;
  readonly shareable: boolean;
  paused: boolean;
  readonly messages?: Messages;
}

/** What the element's own members call. No part is ever handed this. */
export interface Assembly {
  readonly owner: Owner;
  readonly site: Site;
  readonly dealer: Dealer;
  readonly advisor: Advisor;
  readonly dialogs: Dialogs;
  /** `paused` has changed. */
  pauseChanged(): void;
  /** Grants the site's wishes. Their events wait for the next update, since a property is being read or set. */
  settle(): void;
  takeDefaults(given: unknown): void;
  /** `no-hints` has changed: advice on the table or on its way must not outlast it. */
  withdrawAdvice(): void;
  /** What `updateComplete` waits for: a deal being found, or a download that the table needs. */
  pending(): Promise<unknown> | undefined;
  render(): TemplateResult;
}

/** Builds the parts of one element, and hands each what it needs of the others. */
export function assemble(host: Host, solitaire: Solitaire): Assembly {
  const { rules, speech } = solitaire;
  const announcer = new Announcer(host);
  const events = new EventQueue(host);
  const language = new Language(host, solitaire);
  const owner: Owner = new Owner(rules, {
    address: () => location.pathname + location.search + location.hash,
    taken: () => takenGames(owner),
    changed,
  });
  const tableau = (): Tableau => solitaire.tableau(owner.game.position, owner.settings);
  const remark = (t: T): string =>
    speech.sayStatus(t, owner.game.position, owner.settings.showScore ? owner.game.score : undefined);
  const isDoomed = (): boolean => !host.noHints && rules.isImpossible(owner.game.deal ?? 0);
  const exits = (isLostFromStart = isDoomed()): Action[] =>
    waysOut(buttons, host.noHints, isLostFromStart || !owner.game.moveCount);
  const nextGame = action('nextGame', () => buttons.nextGame());

  const translator = (): T => language.translator(owner.settings.language);
  const faults = new Faults({ solitaire, events, announcer, language, translator });
  const commentary = new Commentary({ solitaire, owner, announcer, waysOut: exits, isDoomed, anotherDeal: nextGame });
  const playback = new PlaybackSlot(host, { owner, announcer }, () => extras.module?.focus.moveTo('.notice button'));
  const advisor = new Advisor(host, {
    solitaire,
    owner,
    announcer,
    waysOut: exits,
    playBack: (moves, signal) => playback.start(moves, true, signal),
    emit(name, detail) {
      events.add(name, { deal: owner.game.deal, ...detail });
      events.send();
    },
    failed: (error) => faults.solverFailed(error),
  });
  const dealer = new Dealer(host, { solitaire, owner, advisor, announcer });
  const site = new Site(host, {
    rules,
    owner,
    dealer,
    refuse: (error, code) => faults.refuse(error, code),
    // It may come in the middle of a change.
    storageFailed: () =>
      queueMicrotask(() => faults.report('storage-unavailable', { text: wording('storage-unavailable') })),
  });
  const table = new Table(host, {
    tableau,
    hint: () => advisor.pointing,
    options: () => owner.settings,
    play,
    refuse(attempt) {
      const { position } = owner.game;
      extras.use((module) =>
        commentary.refuse(module?.handling.explain(position, attempt) ?? { text: wording('bad-move') }),
      );
    },
    say: (text) => announcer.say(text),
  });
  const dialogs: Dialogs = new Dialogs(host, {
    async make(name) {
      const [{ makeDialog }] = await Promise.all([import('./dialog-list.js'), extras.load()]);
      const parts = {
        solitaire,
        owner,
        dealer,
        advisor,
        announcer,
        playback,
        dialogs,
        language,
        extras: extras.module,
      };
      return makeDialog(name, { host, ...parts, fullScreen: buttons.fullScreen });
    },
    // With the connection gone, a new game must still be within reach.
    failed: (name, error) => faults.loadFailed(error, name === 'newGame' ? [nextGame] : undefined),
    announcer,
    changed(dialog) {
      extras.module?.focus.dialogChanged(Boolean(dialog));
      table.letGo();
      playback.pause();
    },
  });
  const extras: Later<Extras> = new Later(host, async () => {
    const [{ Extras }, handling] = await Promise.all([import('./extras.js'), solitaire.loadHandling()]);
    return new Extras({ host, solitaire, owner, announcer, table, advisor, dialogs, buttons, remark }, handling);
  });
  const victory = new Later(host, () => import('./victory.js'));
  host.addController({ hostConnected: () => requestAnimationFrame(() => void extras.load()) });
  new PageWatcher(host, owner, () => host.paused || Boolean(dialogs.current));

  const buttons: Buttons = {
    undo: () => owner.undo(),
    redo: () => owner.redo(),
    hint() {
      playback.pause();
      return advisor.hint(true);
    },
    check: () => advisor.check(),
    rewind: () => advisor.rewind(),
    randomGame: () => dealer.dealAsChosen(),
    nextGame: (origin) => mayLeave() && (origin ? owner.start(origin) : dealer.dealAsChosen()),
    fullScreen: fullScreenSwitch(host),
    open: (name: DialogName) => dialogs.open(name),
  };

  /** Asks the site, which may want to keep its deal. */
  function mayLeave(): boolean {
    const detail = dealFacts(owner.game, rules.variantName);
    return host.dispatchEvent(
      new CustomEvent('next-game', { detail, bubbles: true, composed: true, cancelable: true }),
    );
  }

  function takeDefaults(given: unknown): void {
    const { defaults, fault } = readDefaults(given);
    owner.defaults = defaults;
    if (fault) faults.emit('bad-defaults', wording('bad-defaults', { text: fault }));
  }

  function play(move: Move): void {
    if (owner.isFull) commentary.refuse({ text: wording('too-many-moves') });
    else owner.play(move, 'player');
  }

  function changed(change: Change): void {
    for (const [name, detail] of eventsOf(change, owner.game, rules.variantName)) events.add(name, detail);
    advisor.reset();
    announcer.dismiss();
    dialogs.callOff();
    if (change.kind === 'deal') {
      dealer.cancel();
      table.showDeal();
    } else table.showStep(change.step, owner.game.won);
    if (owner.game.won) void celebrate();
    playback.follow(change);
    commentary.follow(change, !host.hasUpdated);
    extras.module?.follow(change);
    advisor.follow(change);
    events.send();
  }

  function keydown(event: KeyboardEvent): void {
    const target = event.target as Element;
    if (target === table.board) playback.pause();
    extras.use((module) => (module ? module.keys(event, target) : faults.loadFailed(extras.error)));
  }

  /** If the win panel cannot be downloaded, a notice stands in. */
  async function celebrate(): Promise<void> {
    if (!(await victory.load()) && owner.game.won)
      announcer.notify({ text: wording('won'), actions: [nextGame], lasting: true });
  }

  function pauseChanged(): void {
    table.letGo();
    playback.pause();
    events.add(host.paused ? 'pause' : 'resume', { deal: owner.game.deal });
  }

  function pointerdown({ target }: PointerEvent): void {
    table.skipCelebration();
    if (table.board?.contains(target as Node)) playback.pause();
  }

  function render(): TemplateResult {
    const t = translator();
    const { game, settings, waiting } = owner;
    // Without the cover there would be no way to resume.
    const pause = (): unknown => extras.module && !game.won && (host.paused = true);
    const frame = [
      table.render(t),
      game.won && table.isSettled ? victory.module?.victory(t, { host, rules, owner, advisor, buttons }) : '',
      noticeBar(t, announcer),
      status(t, {
        game,
        remark: remark(t),
        hasTimer: settings.timer,
        dragging: table.dragging,
        verdict: advisor.verdict,
        pause,
      }),
      host.noToolbar
        ? ''
        : toolbar(t, tools(buttons, game, host.noHints), () => table.board?.focus({ preventScroll: true })),
    ];
    const dialog = dialogs.current?.view(t);
    const over = extras.module?.render(t);
    const { paused } = host;
    return screen(t, {
      settings,
      waiting,
      paused,
      frame,
      over,
      dialog,
      spoken: announcer.spoken(t),
      keydown,
      pointerdown,
    });
  }

  function withdrawAdvice(): void {
    advisor.reset();
    announcer.dismiss();
    playback.close();
    advisor.follow();
  }

  const settle = (): void => events.holding(() => site.settle());
  const pending = (): Promise<unknown> | undefined =>
    dealer.finding ?? language.loading ?? faults.loading ?? victory.loading;
  return {
    owner,
    site,
    dealer,
    advisor,
    dialogs,
    pauseChanged,
    takeDefaults,
    settle,
    withdrawAdvice,
    pending,
    render,
  };
}
