/**
 * The order in which a deal draws from a deck of `size` cards, as indexes into that deck. The generator is that of
 * Microsoft's C library; from 2^31 on, the draw is FreeCell Pro's.
 */
export function shuffle(number: number, size: number): number[] {
  const deck = Array<number>(size);
  for (let index = 0; index < size; index++) deck[index] = index;
  let state = number | 0;
  for (let left = size; left > 0; left--) {
    state = (Math.imul(state, 214013) + 2531011) | 0;
    const bits = state >>> 16;
    const draw = number < 2 ** 31 ? bits & 0x7fff : number < 2 ** 32 ? bits | 0x8000 : bits + 1;
    const gap = draw % left;
    const drawn = deck[gap];
    deck[gap] = deck[left - 1];
    deck[left - 1] = drawn;
  }
  return deck.reverse();
}
