import { amount, type Fields, idFor, newId, type Records } from './records.js';
import { formatResults, isNews, keyOf, merge, parseResults, type Result } from './result.js';
import { count, type Counts, countsIn, type Totals, totalsIn } from './totals.js';

const VERSION = 3;
/** Adding a result copies the last page, so pages are short. */
export const PAGE_ROWS = 250;

/** What a page needs to know of the results before it can show a game. */
interface Summary {
  readonly counts: Counts;
  /** The `at` of the latest result. */
  readonly last: number;
  /** Its `deal` is 0 until there is a win. */
  readonly lastWin: Pick<Result, 'at' | 'deal'>;
  /** The days whose daily deals are won. */
  readonly days: readonly number[];
}

export interface Balance extends Summary {
  /** The totals that storage format 1 had counted. That format kept no single results. */
  readonly carried?: Totals;
  /** A best streak that the results may not show: one counted by an earlier rule, or before a backup was merged in. */
  readonly bestStreak: number;
}

function summaryIn(fields: Fields): Summary {
  const { at, deal } = Object(fields.lastWin) as Fields;
  const days = Array.isArray(fields.days) ? fields.days.map(Number) : [];
  return { counts: countsIn(fields), last: amount(fields.last), lastWin: { at: amount(at), deal: amount(deal) }, days };
}

/** The summary after one more report of a game. `known` is what had been reported of it before. */
function including({ counts, lastWin, days }: Summary, result: Result, known?: Result): Summary {
  const { at, deal } = result;
  const isNewWin = Boolean(result.win && !known?.win);
  const day = (known?.win ?? result.win) && (known?.daily ?? result.daily);
  return {
    counts: !known || isNewWin ? count(counts, result) : counts,
    last: at,
    lastWin: isNewWin ? { at, deal } : lastWin,
    days: day === undefined || days.includes(day) ? days : [...days, day],
  };
}

const checkOf = ({ counts, last, lastWin, days }: Summary): string =>
  idFor(JSON.stringify([counts, last, lastWin, days]));

/**
 * The results of one variant. `localStorage` has no lock, so nothing that counts is ever read and written back. Results
 * lie in pages that never change: to add one, a tab writes the open page again under a new name, then removes the old.
 * Tabs that do so at once leave two pages with rows in common, and a game counts once however many pages have it.
 *
 * The summary is derived from the pages, and kept so as not to be derived again: with the pages' names, and with a
 * check that shows any damage to it.
 */
export class Ledger {
  readonly #records: Records;
  readonly #pagePrefix: string;
  readonly #totalsName: string;
  /** Each page's results for the deal last looked up. Pages never change, so a win of that deal need not read them again. */
  readonly #found = new Map<string, { deal: number; results: Result[] }>();

  constructor(records: Records, variant: number) {
    this.#records = records;
    this.#pagePrefix = `results:${variant}:`;
    this.#totalsName = `statistics:${variant}`;
  }

  /** Undefined while storage is unreadable. */
  balance(pages: string[] | undefined = this.#pages()): Balance | undefined {
    const fields = this.#records.read(this.#totalsName, VERSION);
    if (!fields || !pages) return undefined;
    const old = fields.v === 1 && !fields.check ? fields : (fields.carried as Fields | undefined);
    const carried = old ? totalsIn(old) : undefined;
    const kept = { ...summaryIn(fields), carried, bestStreak: amount(fields.bestStreak) };
    if (fields.pages === this.#signature(pages) && fields.check === checkOf(kept)) return kept;
    const results = this.#read(pages);
    if (!results) return undefined;
    const summary = results.reduce((before, result) => including(before, result), summaryIn(carried ?? {}));
    const bestStreak = Math.max(carried?.bestStreak ?? 0, Math.min(kept.bestStreak, summary.counts.won));
    const balance = { ...summary, carried, bestStreak };
    if (results.length) this.keep(balance, pages);
    return balance;
  }

  /** Every result, or those of one deal. Undefined while storage is unreadable. */
  read(deal?: number): Result[] | undefined {
    const pages = this.#pages();
    return pages && this.#read(pages, deal);
  }

  /** Gives the new page's name; nothing if it could not be written. */
  writePage(results: readonly Result[], kind: 'open' | 'full'): string | undefined {
    const name = `${this.#pagePrefix}${kind}-${newId()}`;
    return this.#records.write(name, { rows: formatResults(results) }, VERSION) ? name : undefined;
  }

  /** False if the result could not be written. */
  add(result: Result): boolean {
    const pages = this.#pages();
    if (!pages) return false;
    const before = this.balance(pages);
    const open = pages.filter((name) => name.startsWith(`${this.#pagePrefix}open`));
    const rows = this.#read(open);
    if (!before || !rows) return false;
    const known = this.#read(pages, result.deal)?.find((row) => keyOf(row) === keyOf(result));
    if (!isNews(result, known)) return true;
    // A win of a game that was begun before a reset brings its own count as played.
    const played = result.win ? !known && !before.carried : result.played;
    const added = { ...result, played, at: Math.max(result.at, before.last + 1) };
    const page = merge([...rows, added]);
    const name = this.writePage(page, page.length < PAGE_ROWS ? 'open' : 'full');
    if (!name) return false;
    for (const old of open) this.#records.write(old, undefined, VERSION);
    const kept = [...pages.filter((each) => !open.includes(each)), name].sort();
    this.keep({ ...before, ...including(before, added, known) }, kept);
    return true;
  }

  erase(): void {
    for (const name of [...(this.#pages() ?? []), this.#totalsName]) this.#records.write(name, undefined, VERSION);
  }

  #pages(): string[] | undefined {
    return this.#records.names(this.#pagePrefix);
  }

  #signature(pages: readonly string[]): string {
    return pages.map((name) => name.slice(this.#pagePrefix.length)).join();
  }

  #resultsOn(page: string, deal?: number): Result[] | undefined {
    const found = this.#found.get(page);
    if (deal && found?.deal === deal) return found.results;
    const fields = this.#records.read(page, VERSION);
    const results = fields && parseResults(fields.rows, deal);
    if (results && deal) this.#found.set(page, { deal, results });
    return results;
  }

  /** The results on the pages, or those of one deal. */
  #read(pages: readonly string[], deal?: number): Result[] | undefined {
    const lists = pages.map((page) => this.#resultsOn(page, deal));
    return lists.every((list) => list !== undefined) ? merge(lists.flat()) : undefined;
  }

  /** Notes the balance, as derived from these pages. */
  keep(balance: Balance, pages: readonly string[] | undefined): boolean {
    const { counts, ...rest } = balance;
    const fields = { ...counts, ...rest, check: checkOf(balance), pages: pages && this.#signature(pages) };
    return this.#records.write(this.#totalsName, fields, VERSION);
  }
}
