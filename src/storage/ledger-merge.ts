import { Ledger, PAGE_ROWS } from './ledger.js';
import type { Records } from './records.js';
import { keyOf, merge, type Result } from './result.js';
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

/** Adds results from elsewhere to a variant's ledger. Gives how many new wins they hold; nothing if storage fails. */
export function absorb(
  records: Records,
  variant: number,
  results: readonly Result[],
  carried?: Totals,
): number | undefined {
  const ledger = new Ledger(records, variant);
  const balance = ledger.balance();
  const here = ledger.read();
  if (!balance || !here) return undefined;
  const known = new Map(here.map((result) => [keyOf(result), result]));
  const fresh = merge(results).filter((result) => {
    const old = known.get(keyOf(result));
    return !old || (result.win && !old.win);
  });
  for (let first = 0; first < fresh.length; first += PAGE_ROWS) {
    if (!ledger.writePage(fresh.slice(first, first + PAGE_ROWS), 'full')) return undefined;
  }
  // Under no pages' names, the totals are derived afresh.
  if (carried && !ledger.keep({ ...balance, carried: better(balance.carried ?? carried, carried) }, undefined))
    return undefined;
  ledger.balance();
  return fresh.filter(({ win }) => win).length;
}
