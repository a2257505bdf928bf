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
import { Faults } from './faults.js';
import { FocusKeeper } from './focus.js';
import { noticeBar } from './frame/notice.js';
import { screen } from './frame/screen.js';
import { status } from './frame/status.js';
import { toolbar } from './frame/toolbar.js';
import type { KeyListener } from './keys.js';
import { Language } from './language.js';
import { Later } from './later.js';
import { PageWatcher } from './page-watcher.js';
import { PlaybackSlot } from './playback-slot.js';
import { takenGames } from './seats.js';
import { adopt } from './sheets.js';
import { Site } from './site.js';
import type { Solitaire } from './solitaire.js';
import { TapGuard } from './tap-guard.js';

/** The element's plain options. */
export interface Host extends LitElement {
  readonly storageKey?: string | null;
  readonly noStorage: boolean;
  readonly noToolbar: boolean;
  readonly noHints: boolean;
  readonly shareable: boolean;
  readonly messages?: Messages;
}

/** What the element's own members call. No part is ever handed this. */
export interface Assembly {
  readonly owner: Owner;
  readonly site: Site;
  readonly dealer: Dealer;
  readonly advisor: Advisor;
  readonly dialogs: Dialogs;
  checkMessages(): Promise<void>;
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
  const focus = new FocusKeeper(host);
  const language = new Language(host, solitaire);
  const guard = new TapGuard();
  const owner: Owner = new Owner(rules, {
    address: () => location.pathname + location.search + location.hash,
    taken: () => takenGames(owner),
    changed,
  });
  const tableau = (): Tableau => solitaire.tableau(owner.game.position, owner.settings);
  const remark = (t: T): string => speech.sayStatus(t, owner.game.position);
  const isDoomed = (): boolean => !host.noHints && rules.isImpossible(owner.game.deal ?? 0);
  const exits = (isLostFromStart = isDoomed()): Action[] =>
    waysOut(buttons, host.noHints, isLostFromStart || !owner.game.moveCount);
  const nextGame = action('nextGame', () => buttons.nextGame());

  const translator = (): T => language.translator(owner.settings.language);
  const faults = new Faults({ solitaire, events, announcer, language, translator });
  const commentary = new Commentary({ solitaire, owner, announcer, waysOut: exits, isDoomed, anotherDeal: nextGame });
  const playback = new PlaybackSlot(host, { owner, announcer }, () => focus.moveTo('.notice button'));
  const advisor = new Advisor(host, {
    solitaire,
    owner,
    announcer,
    tableau,
    waysOut: exits,
    playBack: (moves, signal) => playback.start(moves, true, signal),
    translator,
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
    refuse: (refusal) => commentary.refuse(refusal),
    say: (text) => announcer.say(text),
  });
  const dialogs: Dialogs = new Dialogs(host, {
    async make(name) {
      const { makeDialog } = await import('./dialog-list.js');
      const parts = { solitaire, owner, dealer, advisor, announcer, playback, dialogs, focus, language };
      return makeDialog(name, { host, ...parts, fullScreen: buttons.fullScreen });
    },
    // With the connection gone, a new game must still be within reach.
    failed: (name, error) => faults.loadFailed(error, name === 'newGame' ? [nextGame] : undefined),
    announcer,
    changed(dialog) {
      focus.dialogChanged(Boolean(dialog));
      table.letGo();
      playback.pause();
    },
  });
  const extras = new Later(host, () => import('./extras.js'));
  const victory = new Later(host, () => import('../panels/win.js'));
  host.addController({ hostConnected: () => requestAnimationFrame(() => void loadKeys()) });
  new PageWatcher(host, owner);

  const buttons: Buttons = {
    undo: () => owner.undo(),
    redo: () => owner.redo(),
    hint() {
      playback.pause();
      return advisor.hint(true);
    },
    check: () => advisor.check(),
    rewind: () => advisor.rewind(),
    nextGame: () => mayLeave() && dealer.deal({ variant: owner.game.variant }),
    fullScreen: fullScreenSwitch(host),
    open: (name: DialogName) => dialogs.open(name),
  };
  let keys: KeyListener | undefined;

  /** Asks the site, which may want to keep its deal. */
  function mayLeave(): boolean {
    const detail = dealFacts(owner.game, solitaire.variantName);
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
    for (const [name, detail] of eventsOf(change, owner.game, solitaire.variantName)) events.add(name, detail);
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
    advisor.follow(change);
    events.send();
  }

  function keydown(event: KeyboardEvent): void {
    const target = event.target as Element;
    if (target === table.board) playback.pause();
    if (keys) keys(event, target);
    else void loadKeys().then(() => keys?.(event, target));
  }

  async function loadKeys(): Promise<void> {
    const module = await extras.load();
    keys ??= module?.listenToKeys({ table, dialogs, buttons, remark, say: (text) => announcer.say(text) });
    host.requestUpdate();
  }

  /** If the win panel cannot be downloaded, a notice stands in. */
  async function celebrate(): Promise<void> {
    const module = await victory.load();
    if (module) adopt(host, module.winStyles);
    else if (owner.game.won) announcer.notify({ text: wording('won'), actions: [nextGame], lasting: true });
  }

  async function checkMessages(): Promise<void> {
    if (host.messages) await (await extras.load())?.warnOfUnknownKeys(host.messages, solitaire);
  }

  function pointerdown({ target }: PointerEvent): void {
    table.skipCelebration();
    if (table.board?.contains(target as Node)) playback.pause();
  }

  function render(): TemplateResult {
    const t = translator();
    const { game, settings, waiting } = owner;
    const { deal, moveCount } = game;
    const elapsed = settings.timer ? game.elapsed : undefined;
    const frame = [
      table.render(t),
      extras.module?.COURTS,
      game.won && table.isSettled ? victory.module?.winPanel(t, { ...buttons, game, hasCoach: !host.noHints }) : '',
      noticeBar(t, announcer),
      status(t, {
        remark: remark(t),
        deal,
        moveCount,
        elapsed,
        dragging: table.dragging,
        verdict: advisor.verdict,
        challenge: game.tally.challenge,
      }),
      host.noToolbar
        ? ''
        : toolbar(t, tools(buttons, game, host.noHints), () => table.board?.focus({ preventScroll: true })),
    ];
    const dialog = dialogs.current?.view(t);
    return screen(t, { settings, waiting, frame, dialog, spoken: announcer.spoken(t), guard, keydown, pointerdown });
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
    checkMessages,
    takeDefaults,
    settle,
    withdrawAdvice,
    pending,
    render,
  };
}
