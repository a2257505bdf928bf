import { memoizeLast } from '../core/memoize.js';
import { GAMES_KEPT } from './games.js';
import { type Balance, Ledger } from './ledger.js';
import { type Records, textIn } from './records.js';
import { formatResults, merge, type Result } from './result.js';
import { streaksOf } from './streak.js';
import type { Tab } from './tab.js';
import { count, type Counts, countsIn, type Totals } from './totals.js';

const WON_BOARDS = 'boards';

/** The results of every variant. Those that storage cannot take wait in the tab, and count all the same. */
export class Results {
  readonly #records: Records;
  readonly #tab: Pick<Tab, 'unwritten'>;
  /** By variant, to stand in while storage is unreadable. */
  readonly #lastRead = new Map<number, Balance>();

  readonly #ledgers: Ledger[] = [];
  /** Reading a long history is slow, and gives the same for as long as `version` does. */
  readonly #readAll = memoizeLast((variant: number, version: string) => (version ? this.#read(variant) : []));

  readonly #streaksOf = memoizeLast(streaksOf);
  readonly #readDays = memoizeLast((variant: number, version: string) => new Set(version ? this.#days(variant) : []));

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

  /** Adds a date or a par to a result. Either can be found again, so it does not wait for a storage that fails. */
  amend(variant: number, result: Result): void {
    this.flush();
    if (!this.#waiting(variant).length) this.#ledger(variant).add(result);
  }

  counts(variant: number): Counts {
    const counts = this.#waiting(variant).reduce(count, this.#balance(variant)?.counts ?? countsIn({}));
    return { ...counts, played: Math.max(counts.played, counts.won) };
  }

  /** Unlike `counts`, this reads every result. */
  totals(variant: number): Totals {
    const balance = this.#balance(variant);
    const { streak, bestStreak } = this.#streaksOf(this.all(variant), balance?.carried?.streak);
    return { ...this.counts(variant), streak, bestStreak: Math.max(bestStreak, balance?.bestStreak ?? 0) };
  }

  lastWin(variant: number): Balance['lastWin'] | undefined {
    return this.#balance(variant)?.lastWin;
  }

  /** The days whose daily deals are won. */
  wonDays(variant: number): ReadonlySet<number> {
    return this.#readDays(variant, this.version);
  }

  #days(variant: number): number[] {
    const waiting = this.#waiting(variant).flatMap(({ win, daily }) => (win && daily) ?? []);
    return [...(this.#balance(variant)?.days ?? []), ...waiting];
  }

  #balance(variant: number): Balance | undefined {
    const balance = this.#ledger(variant).balance() ?? this.#lastRead.get(variant);
    if (balance) this.#lastRead.set(variant, balance);
    return balance;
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

  /** False if storage fails. */
  addWonBoards(ids: readonly string[]): boolean {
    const all = [...new Set([...this.wonBoards(), ...ids])].slice(-GAMES_KEPT);
    return !ids.length || this.#records.write(WON_BOARDS, { ids: all.join(' ') });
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
