/** The first few of some guesses, which come best first, leaving out any that is like a better one. */
export function bestDistinct<Guess>(
  ranked: readonly Guess[],
  isLike: (a: Guess, b: Guess) => boolean,
  most = Infinity,
): Guess[] {
  const kept: Guess[] = [];
  for (const guess of ranked) if (kept.length < most && !kept.some((better) => isLike(better, guess))) kept.push(guess);
  return kept;
}
