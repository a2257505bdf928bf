/** Wraps a function so that it runs again only when an argument differs from the last call's. */
export function memoizeLast<Args extends readonly unknown[], Result>(
  make: (...args: Args) => Result,
): (...args: Args) => Result {
  let last: { args: Args; result: Result } | undefined;
  return (...args) => {
    if (!last?.args.every((each, index) => each === args[index])) last = { args, result: make(...args) };
    return last.result;
  };
}
