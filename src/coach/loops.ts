/** Moves that bring a position back: from one move count to a later one. */
export interface Loop {
  readonly from: number;
  readonly to: number;
}

/** The loops of a game, given the key of each of its positions. Each is as long as it can be, and none overlap. */
export function loopsIn(keys: readonly string[]): Loop[] {
  const lastSeen = new Map(keys.map((key, moveCount) => [key, moveCount]));
  const loops: Loop[] = [];
  for (let from = 0; from < keys.length; from++) {
    const to = lastSeen.get(keys[from]) ?? from;
    if (to > from) loops.push({ from, to });
    from = to;
  }
  return loops;
}
