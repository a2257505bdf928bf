import { memoizeLast } from '../core/memoize.js';
import { GAMES_KEPT } from './games.js';
import { Ledger } from './ledger.js';
import { type Records, textIn } from './records.js';
import { formatResults, merge, type Result } from './result.js';
import type { Tab } from './tab.js';
import { count, type Totals, totalsIn } from './totals.js';

const WON_BOARDS = 'boards';

/** The results of every variant. Those that storage cannot take wait in the tab, and count all the same. */
export class Results {
  readonly #records: Records;
  readonly #tab: Pick<Tab, 'unwritten'>;
  /** By variant, to stand in while storage is unreadable. */
  readonly #lastRead = new Map<number, Totals>();

  readonly #ledgers: Ledger[] = [];
  /** Reading a long history is slow, and gives the same for as long as `version` does. */
  readonly #readAll = memoizeLast((variant: number, version: string) => (version ? this.#read(variant) : []));

  constructor(records: Records, tab: Pick<Tab, 'unwritten'>) {
    this.#records = records;
    this.#tab = tab;
  }

  /** A text that changes whenever any result does, since a page of results is never rewritten under its old name. */
  get version(): string {
    const { unwritten } = this.#tab;
    const names = this.#records.names('')?.filter((name) => /^(?:results|statistics):/.test(name)) ?? [];
    return [...names, ...unwritten.map(({ result }) => formatResults([result]))].join();
  }

  add(variant: number, result: Result): void {
    this.#tab.unwritten.push({ variant, result });
    this.flush();
  }

  /** Stops at the first failure, since a streak depends on the order. */
  flush(): void {
    const { unwritten } = this.#tab;
    while (unwritten.length && this.#ledger(unwritten[0].variant).add(unwritten[0].result)) unwritten.shift();
  }

  totals(variant: number): Totals {
    const written = this.#ledger(variant).balance()?.totals ?? this.#lastRead.get(variant) ?? totalsIn({});
    this.#lastRead.set(variant, written);
    const totals = this.#waiting(variant).reduce(count, written);
    return { ...totals, played: Math.max(totals.played, totals.won) };
  }

  /** Oldest first: all of a variant's, or those of one deal. */
  all(variant: number, deal?: number): readonly Result[] {
    return deal ? this.#read(variant, deal) : this.#readAll(variant, this.version);
  }

  #read(variant: number, deal?: number): Result[] {
    const waiting = this.#waiting(variant).filter((result) => !deal || result.deal === deal);
    const written = this.#ledger(variant).read(deal) ?? [];
    return waiting.length ? merge([...written, ...waiting]) : written;
  }

  /** Whether the game with this id has been won. Its `deal` is null for a custom board. */
  isWon(variant: number, { id, deal }: { id: string; deal: number | null }): boolean {
    if (deal === null) return this.wonBoards().includes(id);
    return this.all(variant, deal).some((result) => result.id === id && result.win);
  }

  /** The ids of the latest won games on custom boards, which have no results. */
  wonBoards(): string[] {
    return textIn(this.#records.read(WON_BOARDS)?.ids).split(' ').filter(Boolean);
  }

  addWonBoards(ids: readonly string[]): void {
    if (ids.length)
      this.#records.write(WON_BOARDS, {
        ids: [...new Set([...this.wonBoards(), ...ids])].slice(-GAMES_KEPT).join(' '),
      });
  }

  erase(variant: number): void {
    this.#tab.unwritten = this.#tab.unwritten.filter((each) => each.variant !== variant);
    this.#ledger(variant).erase();
  }

  #waiting(variant: number): Result[] {
    return this.#tab.unwritten.filter((each) => each.variant === variant).map(({ result }) => result);
  }

  #ledger(variant: number): Ledger {
    return (this.#ledgers[variant] ??= new Ledger(this.#records, variant));
  }
}
