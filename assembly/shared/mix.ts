/** Spreads every bit of a word over all the others. No two words give the same result. */
export function mix(word: u64): u64 {
  word = (word ^ (word >> 32)) * 0x9e3779b97f4a7c15;
  word = (word ^ (word >> 29)) * 0xbf58476d1ce4e5b9;
  return word ^ (word >> 32);
}
