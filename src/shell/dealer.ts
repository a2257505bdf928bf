import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Order } from '../coach/strategy.js';
import { type Engine, type Origin, originOf } from '../core/engine.js';
import { wording } from '../locale/translate.js';
import type { Owner } from '../play/owner.js';
import type { Action, Announcer } from './announcer.js';
import type { Dealing, GameDescription } from './description.js';
import type { Questions } from './questions.js';

interface Ports {
  readonly owner: Pick<Owner, 'start' | 'pickUp' | 'standIn' | 'game' | 'settings' | 'subscribe'>;
  readonly questions: Pick<Questions, 'ask' | 'hasCoach' | 'signal'>;
  readonly anotherDeal: Action;
  readonly announcer: Pick<Announcer, 'notice' | 'notify' | 'dismiss'>;
}

/** About a second's search. */
const CHECKED_NODES = 2_000_000;

/** Deals random games. Where one needs checking or a difficulty, the solver picks it, which takes a moment. */
export class Dealer implements ReactiveController {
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
    ports.owner.subscribe(({ kind }) => kind === 'deal' && this.cancel());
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
    if (this.finding) this.#ports.announcer.dismiss();
    this.#search?.abort();
    this.finding = undefined;
    this.#retry = undefined;
  }

  /** The element's first game, which nobody chose. */
  dealFirst(variant: number): void {
    const { owner } = this.#ports;
    const deal = this.#dealing.firstDeal?.(Math.random(), variant);
    if (deal) return owner.start({ ...originOf(this.#engine, deal, variant), random: true }, false);
    owner.standIn(originOf(this.#engine, this.#draw(), variant));
    this.deal({ variant }, false);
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

  /** A random game in the variant in hand, at the difficulty that the player chose last. */
  dealAsChosen(): void {
    const { owner } = this.#ports;
    const { variant } = owner.game;
    const { difficulty } = owner.settings;
    this.deal({
      variant,
      difficulty: difficulty !== 'any' && this.#dealing.hasDifficulties?.(variant) ? difficulty : undefined,
    });
  }

  deal(order: Order, chosen = true): void {
    const { owner, announcer } = this.#ports;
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
    announcer.notify({ text: wording('findingDeal'), lasting: true });
    this.#search = new AbortController();
    this.#retry = () => this.deal(order, chosen);
    const { signal } = this.#search;
    this.finding = this.#find(order, signal).then((deal) => {
      if (signal.aborted) return;
      start(deal);
      if (!deal) announcer.notify({ text: wording('uncheckedDeal') });
    });
  }

  /** In a variant where many deals are lost, the player is told before the first move. */
  async #warnIfLost(): Promise<void> {
    const { owner, questions, announcer, anotherDeal } = this.#ports;
    const { deal, variant, moveCount, position } = owner.game;
    const { signal } = questions;
    if (!deal || moveCount || !questions.hasCoach || !this.#dealing.needsSolver?.(variant)) return;
    const solution = await questions.ask(
      (coach) => coach.solve(position, { goal: 'first', nodeLimit: CHECKED_NODES, signal }),
      signal,
    );
    if (solution?.status !== 'unsolvable' || signal.aborted) return;
    // The way back to the last game stays on offer.
    const others = announcer.notice?.actions?.filter((each) => each !== anotherDeal) ?? [];
    announcer.notify({ text: wording('impossible'), actions: [anotherDeal, ...others], lasting: true });
  }

  #draw(): number {
    return this.#engine.randomDeal(Math.random());
  }

  /** Nothing if the solver cannot run. */
  #find(order: Order, signal: AbortSignal): Promise<number | undefined> {
    return this.#ports.questions.ask((coach) => coach.findDeal(order, () => this.#draw(), signal), signal);
  }
}
