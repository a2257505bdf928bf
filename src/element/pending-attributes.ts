import type { ReactiveController } from 'lit';
import { withVariant } from '../core/board.js';
import type { Engine, Origin } from '../core/engine.js';
import { checkPuzzle, dailyPuzzle } from '../core/puzzles.js';
import type { Dealer } from '../dealing/dealer.js';
import { parseBoard } from '../formats/board-reader.js';
import { parseLink, type Link } from '../formats/link.js';
import { parseVariant, readNumber } from '../formats/numbers.js';
import { formatState, parseState, startOf } from '../formats/state.js';
import { variantNamedIn } from '../formats/variant-note.js';
import { readDeal, today } from '../play/deals.js';
import type { GameRequest } from '../play/opener.js';
import type { Owner } from '../play/owner.js';
import { type May, mayOpen } from '../play/permissions.js';
import type { Practice } from '../practice/practice.js';
import { openStores, prefixOf } from '../storage/stores.js';
import type { Faults } from './faults.js';
import type { Host } from './host.js';
import { framePath, freeNumber, type Instance, instances } from './instances.js';

/** What the site has set, or the address has become, since the last update. Null means that an attribute was removed. */
interface Pending {
  link?: Link;
  state?: string;
  board?: string;
  deal?: string | number;
  variant?: string | number | null;
  /** The address changed within the page. */
  hasMoved?: boolean;
}

interface Ports {
  readonly owner: Owner;
  readonly may: May;
  readonly dealer: Dealer;
  readonly practice: Practice;
  readonly faults: Faults;
}

/** The places on this page, by storage key and number, at which an element has opened a game. */
const arrivedAt = new Set<string>();

/**
 * Gives `visit` only the first time for a place, and only if the page was not reached by a reload or Back. A frame is often
 * made anew when its page reloads, so there only a link makes a visit.
 */
function arrive({ key, number }: Instance, link?: Link): GameRequest['arrival'] {
  const [entry] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  const isFirst = arrivedAt.size < arrivedAt.add(`${key} ${number}`).size;
  return isFirst && entry?.type === 'navigate' && (link || parent === window) ? 'visit' : 'return';
}

const readPuzzle = (text: string): number =>
  /^\s*daily\s*$/i.test(text) ? dailyPuzzle(today()) : checkPuzzle(readNumber(text));

/** Collects the attributes and the link that name a game, and applies them together, so that their order does not matter. */
export class PendingAttributes implements ReactiveController {
  readonly #host: Host;
  readonly #engine: Engine;
  readonly #ports: Ports;
  #pending: Pending = {};
  /** What last named a game. It is applied again if the storage changes before play begins. */
  #applied: Pending = {};
  /** The puzzle that is to show once there is a game beneath it. Empty to take a puzzle away. */
  #puzzle?: string;
  /** The variant that the site's attribute names. */
  #variant?: number;
  /** Its key is empty under `no-storage`. */
  #instance?: Instance;
  /** The address from which a link was followed within the page. */
  #cameFrom?: string;
  #wasShareable = false;
  #isApplying = false;

  constructor(host: Host, engine: Engine, ports: Ports) {
    this.#host = host;
    this.#engine = engine;
    this.#ports = ports;
    host.addController(this);
  }

  hostConnected(): void {
    if (this.#instance) instances.set(this.#host, this.#instance);
    addEventListener('hashchange', this.#addressChanged);
  }

  hostDisconnected(): void {
    instances.delete(this.#host);
    removeEventListener('hashchange', this.#addressChanged);
  }

  set(pending: Pending): void {
    Object.assign(this.#pending, pending);
    this.#host.requestUpdate();
  }

  setPuzzle(puzzle: string): void {
    this.#puzzle = puzzle;
    this.#host.requestUpdate();
  }

  apply(): void {
    if (this.#isApplying) return;
    this.#isApplying = true;
    const { shareable } = this.#host;
    if (shareable && !this.#wasShareable) this.#pending.link = parseLink(this.#engine.name, location.hash);
    this.#wasShareable = shareable;
    const isAfresh = this.#openStorage() && this.#ports.owner.waiting;
    const pending = isAfresh ? { ...this.#applied, ...this.#pending } : this.#pending;
    this.#pending = {};
    try {
      if (isAfresh || Object.values(pending).some((value) => value !== undefined)) this.#open(pending);
      this.#openPuzzle();
    } finally {
      this.#isApplying = false;
    }
  }

  /** Any other fragment, such as a heading's, leaves the game alone. */
  readonly #addressChanged = ({ oldURL }: HashChangeEvent): void => {
    if (!this.#host.shareable) return;
    const link = parseLink(this.#engine.name, location.hash);
    const isBack = location.href === this.#cameFrom;
    if (link && !this.#ports.owner.hasBeenHere) this.#cameFrom = oldURL;
    else if (isBack) this.#cameFrom = undefined;
    if (link || (isBack && this.#ports.owner.hasBeenHere)) this.set({ link, hasMoved: true });
  };

  /** True if the storage is another than before. */
  #openStorage(): boolean {
    const { owner, faults } = this.#ports;
    const { noStorage, storageKey, isConnected } = this.#host;
    const key = noStorage ? '' : prefixOf(storageKey ?? '', this.#engine.name);
    if (key === this.#instance?.key) return false;
    this.#instance = { owner, key, number: freeNumber(this.#host, key) };
    if (isConnected) instances.set(this.#host, this.#instance);
    const backends = {
      storageKey: storageKey ?? '',
      place: { frame: framePath(window), number: this.#instance.number },
      local: () => localStorage,
      session: () => sessionStorage,
      failed: () => faults.storageFailed(),
    };
    owner.useStores(openStores(this.#engine.name, key ? backends : undefined));
    return true;
  }

  /** A lock lets in no link but one to the start of the game in hand, which may bring a score to beat. */
  #meetLock({ state, challenge }: Link): void {
    const { owner, may, faults } = this.#ports;
    if (startOf(state)?.start !== owner.game.start) faults.linkLocked(may().otherDeal ? 'variantLocked' : 'dealLocked');
    else if (state !== owner.game.start) faults.linkLocked('movesLocked');
    else if (challenge) owner.noteChallenge(challenge);
  }

  /** Opens the game that is named. A link that a lock keeps out is dealt with once the site's own game is there. */
  #open(pending: Pending): void {
    const { owner, may, faults } = this.#ports;
    const hasVariant = pending.variant !== undefined && faults.attempt(() => this.#setVariant(pending.variant));
    const variant = this.#variant ?? (owner.waiting || hasVariant ? this.#engine.variants[0] : owner.game.variant);
    // `locked` applies to links, so a link must match the variant that the site's attributes select.
    const lockedTo = this.#variantOnTable(pending, hasVariant || pending.deal !== undefined ? variant : undefined);
    const link = mayOpen(may(), lockedTo, startOf(pending.link?.state ?? '')?.variant) ? pending.link : undefined;
    this.#openGame({ ...pending, link }, variant, hasVariant);
    if (pending.link && !link) this.#meetLock(pending.link);
  }

  /** Opens the first valid one of the link, the state, the board and the deal. */
  #openGame(pending: Pending, variant: number, hasVariant: boolean): void {
    const engine = this.#engine;
    const { owner, may, dealer, faults } = this.#ports;
    const { link, state, board, deal, hasMoved } = pending;
    if (hasMoved && !link && !may().otherVariant) return;
    if ((link ?? state ?? board ?? deal) !== undefined) {
      this.#applied = pending;
      dealer.cancel();
    }
    const isNewVariant = hasVariant && variant !== owner.game.variant;
    const arrival = hasMoved ? 'return' : link || owner.waiting ? arrive(this.#instance as Instance, link) : 'stay';
    const checked = (text: string): string => {
      const { origin, moves } = parseState(engine, text);
      return formatState(engine, origin, moves);
    };
    const show = (origin: Origin): boolean =>
      owner.show({ arrival, start: formatState(engine, origin), daily: origin.daily });
    const showBoard = (text: string): boolean =>
      show({ deal: null, start: parseBoard(engine, text, variantNamedIn(engine, text) ?? this.#variant) });
    const showDeal = (text: string | number): void => {
      const origin = readDeal(engine, text, variant);
      if (owner.waiting || isNewVariant || origin.deal !== owner.game.deal) show(origin);
      else if (origin.daily) owner.noteDaily(origin.daily);
    };

    const showLink = ({ state: linked, ...labels }: Link): boolean =>
      owner.show({ arrival, link: checked(linked), ...labels });

    if (link && faults.attempt(() => showLink(link))) return;
    if (
      (state !== undefined && faults.attempt(() => owner.show({ arrival, state: checked(state) }))) ||
      (board !== undefined && faults.attempt(() => showBoard(board), 'bad-board'))
    ) {
      // The site has now named another variant than its attribute did.
      if (owner.game.variant !== this.#variant) this.#variant = undefined;
    } else if (deal !== undefined && faults.attempt(() => showDeal(deal))) return;
    else if (owner.waiting) {
      if (!owner.show({ arrival, variant: this.#variant })) dealer.dealFirst(owner.lastPlayed(this.#variant));
    } else if (isNewVariant)
      faults.attempt(() => show(withVariant(engine, owner.game.origin, variant)), `bad-${engine.variantName}`);
    else if (hasMoved && !link) owner.show({ arrival });
  }

  /** The variant that the table will have once the site's own attributes are applied. */
  #variantOnTable({ state = '', board = '' }: Pending, named?: number): number {
    const { owner } = this.#ports;
    const current = owner.waiting ? (this.#variant ?? owner.lastPlayed().variant) : owner.game.variant;
    try {
      return startOf(state.trim())?.variant ?? variantNamedIn(this.#engine, board) ?? named ?? current;
    } catch {
      // A bad board is reported when it is opened.
      return named ?? current;
    }
  }

  #setVariant(value: Pending['variant']): void {
    this.#variant = value === null || value === undefined ? undefined : parseVariant(this.#engine, value);
  }

  #openPuzzle(): void {
    const { owner, may, practice, faults } = this.#ports;
    const text = this.#puzzle;
    // Wait for the first game to open, since opening a game ends any puzzle.
    if (text === undefined || owner.waiting || !may().advice) return;
    this.#puzzle = undefined;
    const show = (number: number): unknown => number === practice.puzzle || practice.showPuzzle(number);
    if (!text || !faults.attempt(() => show(readPuzzle(text)))) practice.end();
  }
}
