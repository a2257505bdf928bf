import type { Move } from '../rules.js';
import { columnKeys, type Dealt, indexOf } from './columns.js';

/** A move in one position, as it is made in another that differs only in the order of its columns. */
export function carry(move: Move, from: Dealt, to: Dealt): Move {
  const [here, there] = [columnKeys(from), columnKeys(to)];
  const match = (pile: string): string => {
    const index = indexOf(pile);
    return index < 0 || here[index] === there[index] ? pile : String(there.indexOf(here[index]) + 1);
  };
  return { from: match(move.from), to: match(move.to), count: move.count };
}
