import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Order } from '../coach/strategy.js';
import { wording } from '../locale/translate.js';
import type { Owner } from '../play/owner.js';
import type { Advisor } from './advisor.js';
import type { Announcer } from './announcer.js';
import type { Solitaire } from './solitaire.js';

export interface DealerPorts {
  readonly solitaire: Pick<Solitaire, 'rules' | 'isFair' | 'firstDeal' | 'hasDifficulties'>;
  readonly owner: Pick<Owner, 'start' | 'standIn' | 'waiting' | 'game' | 'settings'>;
  readonly advisor: Pick<Advisor, 'mentor'>;
  readonly announcer: Pick<Announcer, 'notify' | 'dismiss'>;
}

/** Deals random games. Where one needs checking or a difficulty, the solver picks it, which takes a moment. */
export class Dealer implements ReactiveController {
  /** The search that the next game is waiting for. */
  finding?: Promise<void>;
  readonly #ports: DealerPorts;
  #search?: AbortController;
  /** Takes up a search again that leaving the page cut short. */
  #retry?: () => void;

  constructor(host: ReactiveControllerHost, ports: DealerPorts) {
    this.#ports = ports;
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
    const { owner, solitaire } = this.#ports;
    const deal = solitaire.firstDeal?.(Math.random(), variant);
    if (deal) return owner.start(solitaire.rules.originOf(deal, variant), false);
    owner.standIn(solitaire.rules.originOf(this.#draw(), variant));
    this.deal({ variant }, false);
  }

  /** A random game in the variant in hand, at the difficulty that the player chose last. */
  dealAsChosen(): void {
    const { owner, solitaire } = this.#ports;
    const { variant } = owner.game;
    const { difficulty } = owner.settings;
    this.deal({
      variant,
      difficulty: difficulty !== 'any' && solitaire.hasDifficulties(variant) ? difficulty : undefined,
    });
  }

  deal(order: Order, chosen = true): void {
    const { solitaire, owner, announcer } = this.#ports;
    const start = (deal?: number): void =>
      owner.start(
        {
          ...solitaire.rules.originOf(deal ?? this.#draw(), order.variant),
          difficulty: deal ? order.difficulty : undefined,
        },
        chosen,
      );
    this.cancel();
    if (order.difficulty ? order.difficulty === 'unchecked' : solitaire.isFair(order.variant)) return start();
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

  #draw(): number {
    return this.#ports.solitaire.rules.randomDeal(Math.random());
  }

  /** Nothing if the solver cannot run. */
  #find(order: Order, signal: AbortSignal): Promise<number | undefined> {
    return this.#ports.advisor.mentor((mentor) => mentor.findDeal(order, () => this.#draw(), signal), signal);
  }
}
