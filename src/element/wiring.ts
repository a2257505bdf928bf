import type { LitElement, ReactiveController } from 'lit';
import type { ErrorCode } from '../core/errors.js';
import { parseLink } from '../games/freecell/engine/link.js';
import { MAX_CELLS } from '../games/freecell/engine/position.js';
import { originOf } from '../games/freecell/engine/state.js';
import { coreTranslator, type T } from '../locale/core.js';
import { matchLanguage, normaliseMessages } from '../locale/language.js';
import type { Messages } from '../locale/translate.js';
import { readSettings, type Settings } from '../storage/settings.js';
import { Shelf } from '../storage/shelf.js';
import type { Notice } from '../view/frame.js';
import { Advisor } from './advisor.js';
import type { Context } from './context.js';
import { Dealer, type Wishes } from './dealer.js';
import { Dialogs } from './dialogs.js';
import type { Emit, GameErrorDetail } from './events.js';
import { Game } from './game.js';
import { type Change, Keeper } from './keeper.js';
import { Outbox } from './outbox.js';
import { Player } from './player.js';
import { Surroundings } from './surroundings.js';
import { Voice } from './voice.js';

const DEFAULT_STORAGE_KEY = 'freecell-game';
const SECOND = 1000;

/** The element's plain options. */
export interface Host extends LitElement {
  readonly storageKey?: string | null;
  readonly noStorage: boolean;
  readonly noHints: boolean;
  readonly shareable: boolean;
  readonly messages?: Messages;
}

/** Builds the parts of one element, and passes each change from one to the next. */
export class Wiring implements Context, ReactiveController {
  readonly voice: Voice;
  readonly keeper: Keeper;
  readonly dealer: Dealer;
  readonly advisor: Advisor;
  readonly dialogs: Dialogs;
  readonly player: Player;
  readonly emit: Emit;
  readonly #outbox: Outbox;
  readonly #surroundings: Surroundings;
  #wishes: Wishes = {};
  /** What the site last asked for, to ask again if the storage key changes before play begins. */
  #granted: Wishes = {};
  /** The key that the shelf was opened with; empty for no storage. */
  #shelfKey?: string;
  #shown = false;
  #tick?: ReturnType<typeof setTimeout>;
  /** Changes wait to be told while the site's wishes are being granted. */
  #granting = false;

  constructor(readonly host: Host) {
    this.voice = new Voice(host);
    this.#outbox = new Outbox(host);
    this.emit = this.#outbox.post;
    this.keeper = new Keeper(new Shelf(''), new Game(originOf(1, MAX_CELLS)), this.emit, (change) =>
      this.#changed(change),
    );
    this.dealer = new Dealer(this);
    this.advisor = new Advisor(host, this);
    this.dialogs = new Dialogs(host, this);
    this.player = new Player(host, this);
    const show = (shown: boolean): void => {
      this.#shown = shown;
      this.#keepTime();
    };
    this.#surroundings = new Surroundings(host, show, () => this.readAddress());
    host.addController(this);
  }

  get noHints(): boolean {
    return this.host.noHints;
  }

  get shareable(): boolean {
    return this.host.shareable;
  }

  get settings(): Settings {
    return readSettings(this.keeper.shelf);
  }

  get t(): T {
    const added = normaliseMessages(this.host.messages);
    return coreTranslator(matchLanguage(this.#surroundings.languages(this.settings.language), added), added);
  }

  hostConnected(): void {
    this.dealer.onPage = true;
    if (!this.host.hasUpdated) return;
    this.dealer.retry();
    this.advisor.follow();
  }

  hostDisconnected(): void {
    this.dealer.onPage = false;
  }

  hostUpdated(): void {
    this.#keepTime();
  }

  /** Notes what the site asks for. All that it asks in one update is weighed together. */
  wish(wishes: Wishes): void {
    Object.assign(this.#wishes, wishes);
    this.host.requestUpdate();
  }

  /** `no-hints` has changed: advice on the table or on its way must not outlast it. */
  withdrawAdvice(): void {
    this.advisor.reset();
    this.voice.dismiss();
    this.advisor.follow();
  }

  readAddress(): void {
    if (this.shareable) this.wish({ link: parseLink(location.hash) });
  }

  /** The game in hand, once the site's wishes have been granted. */
  current(): Game {
    if (this.#granting) return this.keeper.game;
    this.#granting = true;
    const { noStorage, storageKey } = this.host;
    const key = noStorage ? '' : storageKey || DEFAULT_STORAGE_KEY;
    const afresh = key !== this.#shelfKey && !this.keeper.game.history.steps.length;
    if (key !== this.#shelfKey) this.#openShelf(key, afresh);
    const wishes = afresh ? { ...this.#granted, ...this.#wishes } : this.#wishes;
    this.#wishes = {};
    if (afresh || Object.keys(wishes).length) {
      // A cell count alone names no game, and the dealer keeps it.
      if (Object.keys(wishes).some((name) => name !== 'cells')) this.#granted = wishes;
      this.dealer.grant(wishes, afresh);
    }
    this.#granting = false;
    return this.keeper.game;
  }

  report(code: GameErrorDetail['code'], notice: Notice, reason?: ErrorCode): void {
    this.emit('game-error', { code, message: notice.text(this.t), ...(reason && { reason }) });
    // After the change that may follow, which clears the notice.
    queueMicrotask(() => {
      if (code !== 'solver-unavailable') this.voice.notify(notice);
      this.refresh();
    });
  }

  refresh(): void {
    this.host.requestUpdate();
    if (!this.#granting) this.#outbox.send();
  }

  #openShelf(key: string, afresh: boolean): void {
    const { keeper } = this;
    const failed = (): void =>
      queueMicrotask(() => this.report('storage-unavailable', { text: (t) => t('storage-unavailable') }));
    this.#shelfKey = key;
    keeper.shelf = new Shelf(key, key ? () => localStorage : undefined, failed);
    keeper.game.stamp = '';
    if (afresh) keeper.waiting = true;
    else keeper.save();
  }

  #changed(change: Change): void {
    this.advisor.reset();
    this.voice.dismiss();
    this.player.react(change);
    this.advisor.follow(change);
    this.refresh();
  }

  /** Starts or stops the clock, and draws it again when its next second is due. */
  #keepTime(): void {
    clearTimeout(this.#tick);
    const { keeper, host } = this;
    if (keeper.watch(this.#shown))
      this.#tick = setTimeout(() => host.requestUpdate(), SECOND - (keeper.game.elapsed % SECOND));
  }
}
