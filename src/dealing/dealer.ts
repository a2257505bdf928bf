import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Advisor } from '../advice/advisor.js';
import type { DealOrder } from '../coach/strategy.js';
import { type Engine, type Origin, originOf } from '../core/engine.js';
import { startOf } from '../formats/state.js';
import type { Dealing, GameDescription } from '../games/description.js';
import { wording } from '../locale/translate.js';
import type { LastPlayed } from '../play/archive.js';
import type { Opened } from '../play/changes.js';
import type { Owner } from '../play/owner.js';
import { type May, mayOpen } from '../play/permissions.js';
import type { Action, Announcer, Notice } from '../shell/announcer.js';
import type { Dialogs } from '../shell/dialogs.js';
import { elsewhereNotice, openingNotice } from './opening-notice.js';

interface Ports {
  readonly owner: Owner;
  readonly may: May;
  readonly advisor: Advisor;
  readonly announcer: Announcer;
  readonly dialogs: Pick<Dialogs, 'open'>;
  /** Fires `next-game`, and is false if the site cancels that. */
  readonly siteAllowsNext: () => boolean;
}

/** About a second's search. */
const CHECKED_NODES = 2_000_000;
const DIFFICULTIES = ['easy', 'medium', 'hard', 'unchecked'] as const;
const FINDING: Notice = { text: wording('findingDeal'), lasting: true };

/** Starts games, and says what there is to know of each. A random deal that must be winnable is picked by the solver. */
export class Dealer implements ReactiveController {
  /** The Next game button of a notice. No single tap replaces a game that has moves, so then it opens the dialog. */
  readonly nextAction: Action = {
    label: (t) => t(this.#ports.may().otherDeal ? 'nextGame' : 'startOver'),
    press: () => (this.#ports.owner.game.inProgress ? this.#ports.dialogs.open('newGame') : this.next()),
  };
  /** The search that the next game is waiting for. */
  finding?: Promise<void>;
  readonly #engine: Engine;
  readonly #dealing: Dealing;
  readonly #ports: Ports;
  #search?: AbortController;
  /** Takes up a search again that leaving the page cut short. */
  #retry?: () => void;

  constructor(
    host: ReactiveControllerHost,
    { engine, dealing }: Pick<GameDescription, 'engine' | 'dealing'>,
    ports: Ports,
  ) {
    this.#engine = engine;
    this.#dealing = dealing;
    this.#ports = ports;
    const { owner, announcer } = ports;
    const dateWins = (): unknown => owner.dateRecentWins(owner.game.variant);
    owner.on('position', (change) => change.kind === 'deal' && this.#opened(change));
    owner.on('position', (change) => (change.kind === 'deal' || change.isFirstWin) && dateWins());
    owner.on('date', dateWins);
    owner.on('elsewhere', (news) => announcer.notify(elsewhereNotice(owner, news, this.nextAction)));
    host.addController(this);
  }

  hostConnected(): void {
    this.#retry?.();
  }

  hostDisconnected(): void {
    const retry = this.#retry;
    this.cancel();
    this.#retry = retry;
  }

  /** Opening any other game calls the search off. */
  cancel(): void {
    if (this.#ports.announcer.notice === FINDING) this.#ports.announcer.dismiss();
    this.#search?.abort();
    this.finding = undefined;
    this.#retry = undefined;
  }

  /** The element's first game, which nobody chose. It is like the one last played. */
  dealFirst({ variant, difficulty }: LastPlayed): void {
    const { owner } = this.#ports;
    const order = this.#orderOf(variant, difficulty);
    const deal = !order.difficulty && this.#dealing.firstDeal?.(Math.random(), variant);
    if (deal) return owner.start({ ...originOf(this.#engine, deal, variant), random: true }, false);
    owner.standIn(originOf(this.#engine, this.#draw(), variant));
    this.deal(order, false);
  }

  /** Starts a deal or a board that the player has named. */
  start(origin: Origin): void {
    this.#ports.owner.start(origin);
    void this.#warnIfLost();
  }

  /** As `start`, but goes on with the deal if it is unfinished. */
  pickUp(origin: Origin): void {
    this.#ports.owner.pickUp(origin);
    void this.#warnIfLost();
  }

  /** Next game: a random deal unless another is given, or a restart where the deal is locked. */
  next(origin?: Origin): void {
    const { owner, may, siteAllowsNext } = this.#ports;
    if (!may().otherDeal) owner.restart();
    else if (!siteAllowsNext()) return;
    else if (origin) this.start(origin);
    else this.dealAsChosen();
  }

  /** A random game in the variant in hand, at the difficulty that the player chose last. */
  dealAsChosen(): void {
    const { owner } = this.#ports;
    this.deal(this.#orderOf(owner.game.variant, owner.settings.difficulty));
  }

  deal(order: DealOrder, chosen = true): void {
    const { owner, advisor, announcer } = this.#ports;
    const start = (deal?: number): void =>
      owner.start(
        {
          ...originOf(this.#engine, deal ?? this.#draw(), order.variant),
          difficulty: deal ? order.difficulty : undefined,
          random: true,
        },
        chosen,
      );
    this.cancel();
    if (order.difficulty ? order.difficulty === 'unchecked' : !this.#dealing.needsSolver?.(order.variant))
      return start();
    announcer.notify(FINDING);
    this.#search = new AbortController();
    this.#retry = () => this.deal(order, chosen);
    const { signal } = this.#search;
    const found = advisor.ask((coach) => coach.findDeal(order, () => this.#draw(), signal), signal);
    this.finding = found.then((deal) => {
      if (signal.aborted) return;
      start(deal);
      if (!deal) announcer.notify({ text: wording('uncheckedDeal') });
    });
  }

  #orderOf(variant: number, difficulty?: string): DealOrder {
    const offered = this.#dealing.hasDifficulties?.(variant) ? DIFFICULTIES : [];
    return { variant, difficulty: offered.find((each) => each === difficulty) };
  }

  #opened(change: Opened): void {
    const { owner, may, advisor, announcer } = this.#ports;
    const isOffered = change.other && mayOpen(may(), owner.game.variant, startOf(change.other.record.state)?.variant);
    const opened = isOffered ? change : { ...change, other: undefined };
    const notice = openingNotice(this.#engine, owner, opened, advisor.isKnownImpossible ? this.nextAction : undefined);
    this.cancel();
    if (notice) announcer.notify(notice);
  }

  /** In a variant where many deals are lost, the player is told before the first move. */
  async #warnIfLost(): Promise<void> {
    const { owner, may, advisor, announcer } = this.#ports;
    const { deal, variant, moveCount, position } = owner.game;
    if (!deal || moveCount || !may().advice || !this.#dealing.needsSolver?.(variant)) return;
    const solution = await advisor.ask((coach, signal) =>
      coach.solve(position, { goal: 'first', nodeLimit: CHECKED_NODES, signal }),
    );
    if (solution?.status !== 'unsolvable') return;
    // The way back to the last game stays on offer.
    const others = announcer.notice?.actions?.filter((each) => each !== this.nextAction) ?? [];
    announcer.notify({ text: wording('impossible'), actions: [this.nextAction, ...others], lasting: true });
  }

  #draw(): number {
    return this.#engine.randomDeal(Math.random());
  }
}
