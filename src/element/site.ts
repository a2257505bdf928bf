import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { FreecellError } from '../core/errors.js';
import { type Link, parseLink } from '../core/link.js';
import type { Origin, Rules } from '../core/rules.js';
import { readDeal } from '../play/deals.js';
import type { Owner, Request } from '../play/owner.js';
import { openStores } from '../storage/stores.js';
import type { Dealer } from './dealer.js';
import type { GameErrorDetail } from './events.js';
import { freeSeat, sit } from './seats.js';

/** What the site has set, or the address has become, since the last update. */
export interface Wishes {
  link?: Link;
  state?: string;
  board?: string;
  deal?: string | number;
  /** Null when the attribute was taken away. */
  variant?: string | number | null;
  /** The address changed within the page. */
  hasMoved?: boolean;
}

interface Host extends ReactiveControllerHost {
  readonly isConnected: boolean;
  readonly storageKey?: string | null;
  readonly noStorage: boolean;
  readonly shareable: boolean;
}

export interface SitePorts {
  readonly rules: Rules;
  readonly owner: Owner;
  readonly dealer: Pick<Dealer, 'cancel' | 'dealFirst'>;
  /** `code` is the fault's own unless another is given. */
  refuse(error: FreecellError, code?: GameErrorDetail['code']): void;
  storageFailed(): void;
}

let hasReadLink = false;

/** The link that a page is loaded with is new to the player once, unless the page came by a reload or by Back. */
function arriveAtLink(): Request['arrival'] {
  const [entry] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  const isNew = !hasReadLink && entry?.type === 'navigate';
  hasReadLink = true;
  return isNew ? 'visit' : 'return';
}

/** Reads what the site and the address ask for, and puts it to the owner. All that is asked in one update is weighed together. */
export class Site implements ReactiveController {
  readonly #host: Host;
  readonly #ports: SitePorts;
  #wishes: Wishes = {};
  /** What last named a game, to ask again if the storage changes before play begins. */
  #granted: Wishes = {};
  #variant?: number;
  /** Its key is empty under `no-storage`. */
  #seat?: ReturnType<typeof freeSeat>;
  /** The address from which a link was followed within the page. */
  #cameFrom?: string;
  #wasShareable = false;
  #isGranting = false;

  constructor(host: Host, ports: SitePorts) {
    this.#host = host;
    this.#ports = ports;
    host.addController(this);
  }

  hostConnected(): void {
    sit(this.#ports.owner, this.#seat);
    addEventListener('hashchange', this.#followAddress);
  }

  hostDisconnected(): void {
    sit(this.#ports.owner, undefined);
    removeEventListener('hashchange', this.#followAddress);
  }

  wish(wishes: Wishes): void {
    Object.assign(this.#wishes, wishes);
    this.#host.requestUpdate();
  }

  /** Grants whatever has been wished. */
  settle(): void {
    if (this.#isGranting) return;
    this.#isGranting = true;
    const { shareable } = this.#host;
    if (shareable && !this.#wasShareable) this.#wishes.link = parseLink(this.#ports.rules.name, location.hash);
    this.#wasShareable = shareable;
    const isAfresh = this.#openStorage() && this.#ports.owner.waiting;
    const wishes = isAfresh ? { ...this.#granted, ...this.#wishes } : this.#wishes;
    this.#wishes = {};
    try {
      if (isAfresh || Object.values(wishes).some((wish) => wish !== undefined)) this.#grant(wishes);
    } finally {
      this.#isGranting = false;
    }
  }

  /** Runs an action on outside input. False, with the fault told, if the input is bad. */
  attempt(action: () => unknown, code?: GameErrorDetail['code']): boolean {
    try {
      action();
      return true;
    } catch (error) {
      if (!(error instanceof FreecellError)) throw error;
      this.#ports.refuse(error, code);
      return false;
    }
  }

  /** Any other fragment, such as a heading's, leaves the game alone. */
  readonly #followAddress = ({ oldURL }: HashChangeEvent): void => {
    if (!this.#host.shareable) return;
    const link = parseLink(this.#ports.rules.name, location.hash);
    const isBack = location.href === this.#cameFrom;
    if (link && !this.#ports.owner.hasBeenHere) this.#cameFrom = oldURL;
    else if (isBack) this.#cameFrom = undefined;
    if (link || (isBack && this.#ports.owner.hasBeenHere)) this.wish({ link, hasMoved: true });
  };

  /** True if the storage is another than before. */
  #openStorage(): boolean {
    const { owner, rules } = this.#ports;
    const { noStorage, storageKey, isConnected } = this.#host;
    const key = noStorage ? '' : (storageKey || `${rules.name}-game`) + (rules.keySuffix ?? '');
    if (key === this.#seat?.key) return false;
    this.#seat = freeSeat(owner, key);
    if (isConnected) sit(owner, this.#seat);
    const backends = {
      key,
      seat: this.#seat.number,
      local: () => localStorage,
      session: () => sessionStorage,
      failed: () => this.#ports.storageFailed(),
    };
    owner.useStores(openStores(key ? backends : undefined));
    return true;
  }

  /** Opens the first wish that is valid. */
  #grant(wishes: Wishes): void {
    const { rules, owner, dealer } = this.#ports;
    const { link, state, board, deal, hasMoved } = wishes;
    if ((link ?? state ?? board ?? deal) !== undefined) {
      this.#granted = wishes;
      dealer.cancel();
    }
    const hasVariant = wishes.variant !== undefined && this.attempt(() => this.#setVariant(wishes.variant));
    const variant = this.#variant ?? rules.variants[0];
    const isNewVariant = hasVariant && variant !== owner.game.variant;
    const arrival = hasMoved || (owner.waiting && !link) ? 'return' : link ? arriveAtLink() : 'stay';
    const show = (origin: Origin): boolean =>
      owner.grant({ arrival, start: rules.formatState(origin), daily: origin.daily });
    const checked = (text: string): string => {
      const { origin, moves } = rules.parseState(text);
      return rules.formatState(origin, moves);
    };
    const showDeal = (text: string | number): void => {
      const origin = readDeal(rules, text, variant);
      if (owner.waiting || isNewVariant || origin.deal !== owner.game.deal) show(origin);
      else owner.game.tally.daily ??= origin.daily;
    };

    if (link && this.attempt(() => owner.grant({ arrival, link: checked(link.state), challenge: link.score }))) return;
    if (state !== undefined && this.attempt(() => owner.grant({ arrival, state: checked(state) }))) return;
    const showBoard = (): boolean => show({ deal: null, start: rules.parseBoard(String(board), this.#variant) });
    if (board !== undefined && this.attempt(showBoard, 'bad-board')) return;
    if (deal !== undefined && this.attempt(() => showDeal(deal))) return;
    if (owner.waiting) {
      if (!owner.grant({ arrival, variant: this.#variant })) dealer.dealFirst(variant);
    } else if (isNewVariant)
      this.attempt(() => show(rules.withVariant(owner.game.origin, variant)), `bad-${rules.variantName}`);
    else if (hasMoved && !link) owner.grant({ arrival });
  }

  #setVariant(value: Wishes['variant']): void {
    this.#variant = value === null || value === undefined ? undefined : this.#ports.rules.parseVariant(value);
  }
}
