import { Ledger } from './ledger.js';
import type { Records } from './records.js';
import { merge, type Result } from './result.js';
import type { Tab } from './tab.js';
import { count, type Totals, totalsIn } from './totals.js';

/** The results of every variant. Those that storage cannot take wait in the tab, and count all the same. */
export class Results {
  readonly #records: Records;
  readonly #tab: Pick<Tab, 'unwritten'>;
  /** By variant, to stand in while storage is unreadable. */
  readonly #lastRead = new Map<number, Totals>();

  readonly #ledgers: Ledger[] = [];

  constructor(records: Records, tab: Pick<Tab, 'unwritten'>) {
    this.#records = records;
    this.#tab = tab;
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
  all(variant: number, deal?: number): Result[] {
    const waiting = this.#waiting(variant).filter((result) => !deal || result.deal === deal);
    const written = this.#ledger(variant).read(deal) ?? [];
    return waiting.length ? merge([...written, ...waiting]) : written;
  }

  isWon(variant: number, { id, deal }: Pick<Result, 'id' | 'deal'>): boolean {
    return this.all(variant, deal).some((result) => result.id === id && result.win);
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
