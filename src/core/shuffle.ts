const nextState = (state: number): number => (Math.imul(state, 214013) + 2531011) | 0;

/**
 * The order in which a deal draws from a deck of `size` cards, as indexes into that deck. The generator is that of
 * Microsoft's C library; from 2^31 on, the draw is FreeCell Pro's.
 */
export function shuffle(number: number, size: number): number[] {
  const deck = Array<number>(size);
  for (let index = 0; index < size; index++) deck[index] = index;
  let state = number | 0;
  for (let left = size; left > 0; left--) {
    state = nextState(state);
    const bits = state >>> 16;
    const draw = number < 2 ** 31 ? bits & 0x7fff : number < 2 ** 32 ? bits | 0x8000 : bits + 1;
    const gap = draw % left;
    const drawn = deck[gap];
    deck[gap] = deck[left - 1];
    deck[left - 1] = drawn;
  }
  return deck.reverse();
}

/** A deal is recognised from its cards up to this number. Microsoft's current app stays within it. */
export const DEALS_SEARCHED = 10_000_000;

/** The deals from `from` to `last`, which must be below 2^31, whose shuffles begin with at least two given indexes. */
export function dealsBeginning(indexes: readonly number[], size: number, from: number, last: number): number[] {
  const [first, second] = indexes;
  const deals: number[] = [];
  for (let number = from; number <= last; number++) {
    // The first two draws rule nearly every deal out, and need no deck.
    const state = nextState(number);
    if (((state >>> 16) & 0x7fff) % size !== first) continue;
    const gap = ((nextState(state) >>> 16) & 0x7fff) % (size - 1);
    if ((gap === first ? size - 1 : gap) !== second) continue;
    const order = shuffle(number, size);
    if (indexes.every((index, turn) => order[turn] === index)) deals.push(number);
  }
  return deals;
}
