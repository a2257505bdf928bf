import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { withVariant } from '../core/board.js';
import type { Engine, Origin } from '../core/engine.js';
import { FreecellError } from '../core/errors.js';
import { parseBoard } from '../formats/board-reader.js';
import { parseLink, type Link } from '../formats/link.js';
import { parseVariant } from '../formats/numbers.js';
import { formatState, parseState, startOf } from '../formats/state.js';
import { variantNamedIn } from '../formats/variant-note.js';
import { readDeal } from '../play/deals.js';
import type { GameRequest } from '../play/opener.js';
import type { Owner } from '../play/owner.js';
import type { Dealer } from '../shell/dealer.js';
import { locksOf, mayOpen, type Lockable } from '../shell/locks.js';
import { openStores, prefixOf } from '../storage/stores.js';
import type { GameErrorDetail } from './events.js';
import type { Faults } from './faults.js';
import { framePath, newInstance, setInstance, type Instance } from './instances.js';

/** What the site has set, or the address has become, since the last update. */
interface Wished {
  link?: Link;
  state?: string;
  board?: string;
  deal?: string | number;
  /** Null when the attribute was taken away. */
  variant?: string | number | null;
  /** The address changed within the page. */
  hasMoved?: boolean;
}

interface Host extends ReactiveControllerHost, Lockable {
  readonly isConnected: boolean;
  readonly storageKey?: string | null;
  readonly noStorage: boolean;
  readonly shareable: boolean;
}

interface Ports {
  readonly engine: Engine;

  readonly owner: Owner;
  readonly dealer: Pick<Dealer, 'cancel' | 'dealFirst'>;
  readonly faults: Pick<Faults, 'refuse' | 'linkLocked' | 'storageFailed'>;
}

let hasReadLink = false;

/** The link that a page is loaded with is new to the player once, unless the page came by a reload or by Back. */
function arriveAtLink(): GameRequest['arrival'] {
  const [entry] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  const isNew = !hasReadLink && entry?.type === 'navigate';
  hasReadLink = true;
  return isNew ? 'visit' : 'return';
}

/** Reads what the site and the address ask for, and puts it to the owner. All that is asked in one update is weighed together. */
export class Wishes implements ReactiveController {
  readonly #host: Host;
  readonly #ports: Ports;
  #wishes: Wished = {};
  /** What last named a game, to ask again if the storage changes before play begins. */
  #granted: Wished = {};
  #variant?: number;
  /** Its key is empty under `no-storage`. */
  #instance?: Instance;
  /** The address from which a link was followed within the page. */
  #cameFrom?: string;
  #wasShareable = false;
  #isGranting = false;

  constructor(host: Host, ports: Ports) {
    this.#host = host;
    this.#ports = ports;
    host.addController(this);
  }

  hostConnected(): void {
    setInstance(this.#ports.owner, this.#instance);
    addEventListener('hashchange', this.#addressChanged);
  }

  hostDisconnected(): void {
    setInstance(this.#ports.owner, undefined);
    removeEventListener('hashchange', this.#addressChanged);
  }

  wish(wishes: Wished): void {
    Object.assign(this.#wishes, wishes);
    this.#host.requestUpdate();
  }

  /** Grants whatever has been wished. */
  settle(): void {
    if (this.#isGranting) return;
    this.#isGranting = true;
    const { shareable } = this.#host;
    if (shareable && !this.#wasShareable) this.#wishes.link = parseLink(this.#ports.engine.name, location.hash);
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
      this.#ports.faults.refuse(error, code);
      return false;
    }
  }

  /** Any other fragment, such as a heading's, leaves the game alone. */
  readonly #addressChanged = ({ oldURL }: HashChangeEvent): void => {
    if (!this.#host.shareable) return;
    const link = parseLink(this.#ports.engine.name, location.hash);
    const isBack = location.href === this.#cameFrom;
    if (link && !this.#ports.owner.hasBeenHere) this.#cameFrom = oldURL;
    else if (isBack) this.#cameFrom = undefined;
    if (link || (isBack && this.#ports.owner.hasBeenHere)) this.wish({ link, hasMoved: true });
  };

  /** True if the storage is another than before. */
  #openStorage(): boolean {
    const { owner, engine, faults } = this.#ports;
    const { noStorage, storageKey, isConnected } = this.#host;
    const key = noStorage ? '' : prefixOf(storageKey ?? '', engine.name);
    if (key === this.#instance?.key) return false;
    this.#instance = newInstance(owner, key);
    if (isConnected) setInstance(owner, this.#instance);
    const backends = {
      storageKey: storageKey ?? '',
      place: { frame: framePath(window), number: this.#instance.number },
      local: () => localStorage,
      session: () => sessionStorage,
      failed: () => faults.storageFailed(),
    };
    owner.useStores(openStores(engine.name, key ? backends : undefined));
    return true;
  }

  /** Opens the first wish that is valid. */
  #grant(wishes: Wished): void {
    const { engine, owner, dealer } = this.#ports;
    const { state, board, deal, hasMoved } = wishes;
    const hasVariant = wishes.variant !== undefined && this.attempt(() => this.#setVariant(wishes.variant));
    const variant = this.#variant ?? engine.variants[0];
    // A link is the player's wish, not the site's.
    const link = mayOpen(this.#host, variant, startOf(wishes.link?.state ?? '')?.variant) ? wishes.link : undefined;

    if (wishes.link && !link) this.#ports.faults.linkLocked(locksOf(this.#host));
    if (hasMoved && !link && locksOf(this.#host).variant) return;
    if ((link ?? state ?? board ?? deal) !== undefined) {
      this.#granted = wishes;
      dealer.cancel();
    }
    const isNewVariant = hasVariant && variant !== owner.game.variant;
    const arrival = hasMoved || (owner.waiting && !link) ? 'return' : link ? arriveAtLink() : 'stay';
    const show = (origin: Origin): boolean =>
      owner.grant({ arrival, start: formatState(engine, origin), daily: origin.daily });
    const checked = (text: string): string => {
      const { origin, moves } = parseState(engine, text);
      return formatState(engine, origin, moves);
    };
    const showDeal = (text: string | number): void => {
      const origin = readDeal(engine, text, variant);
      if (owner.waiting || isNewVariant || origin.deal !== owner.game.deal) show(origin);
      else if (origin.daily) owner.noteDaily(origin.daily);
    };

    if (link && this.attempt(() => owner.grant({ arrival, link: checked(link.state), challenge: link.score }))) return;
    if (state !== undefined && this.attempt(() => owner.grant({ arrival, state: checked(state) }))) return;
    const showBoard = (text = String(board)): boolean =>
      show({ deal: null, start: parseBoard(engine, text, variantNamedIn(engine, text) ?? this.#variant) });
    if (board !== undefined && this.attempt(showBoard, 'bad-board')) return;
    if (deal !== undefined && this.attempt(() => showDeal(deal))) return;
    if (owner.waiting) {
      if (!owner.grant({ arrival, variant: this.#variant })) dealer.dealFirst(this.#variant ?? owner.lastVariant);
    } else if (isNewVariant)
      this.attempt(() => show(withVariant(engine, owner.game.origin, variant)), `bad-${engine.variantName}`);
    else if (hasMoved && !link) owner.grant({ arrival });
  }

  #setVariant(value: Wished['variant']): void {
    this.#variant = value === null || value === undefined ? undefined : parseVariant(this.#ports.engine, value);
  }
}
