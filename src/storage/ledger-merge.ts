import { Ledger, PAGE_ROWS } from './ledger.js';
import type { Records } from './records.js';
import { isNews, keyOf, merge, type Result } from './result.js';
import { streaksOf } from './streak.js';
import { type Totals, totalsIn } from './totals.js';

/** Merges two sets of `carried` totals. They may count the same games, so the better of each figure is kept, not the sum. */
function better(a: Totals, b: Totals): Totals {
  const least = (name: keyof Totals): number => Math.min(a[name] || b[name], b[name] || a[name]);
  const most = Object.entries(a).map(([name, value]) => [name, Math.max(value, b[name as keyof Totals])]);
  return totalsIn({
    ...Object.fromEntries(most),
    bestTime: least('bestTime'),
    fewestMoves: least('fewestMoves'),
  } as Totals);
}

/** One variant's results, as a backup has them. */
export interface LedgerCopy {
  readonly variant: number;
  readonly results: readonly Result[];
  readonly carried?: Totals;
  readonly bestStreak: number;
}

/** Adds results from elsewhere to a variant's ledger. Gives how many new wins they hold; nothing if storage fails. */
export function absorb(records: Records, { variant, results, ...copy }: LedgerCopy): number | undefined {
  const ledger = new Ledger(records, variant);
  const balance = ledger.balance();
  const here = ledger.read();
  if (!balance || !here) return undefined;
  const known = new Map(here.map((result) => [keyOf(result), result]));
  const fresh = merge(results).filter((result) => isNews(result, known.get(keyOf(result))));
  for (let first = 0; first < fresh.length; first += PAGE_ROWS) {
    if (!ledger.writePage(fresh.slice(first, first + PAGE_ROWS), 'full')) return undefined;
  }
  const carried = copy.carried ? better(balance.carried ?? copy.carried, copy.carried) : balance.carried;
  // Games from elsewhere may fall in the middle of a streak, so the best of each side is noted, and of both together.
  const bestStreak = Math.max(
    balance.bestStreak,
    copy.bestStreak,
    streaksOf(here, balance.carried?.streak).bestStreak,
    streaksOf(merge([...here, ...fresh]), carried?.streak).bestStreak,
  );
  // Under no pages' names, the summary is derived afresh.
  if (!ledger.keep({ ...balance, carried, bestStreak }, undefined)) return undefined;
  ledger.balance();
  return fresh.filter((result) => result.win && !known.get(keyOf(result))?.win).length;
}
