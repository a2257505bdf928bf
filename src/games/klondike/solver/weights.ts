// From `npm run tune:weights -- klondike 1`, and likewise for 3. The order is that of `Weight` in assembly/klondike/beam.ts.
export const WEIGHTS: Readonly<Record<number, readonly number[]>> = {
  1: [48, 16, 12, 5, 14, 1, 4, 7, 3, 11, -1],
  3: [64, 16, 4, 9, 18, 1, 1, 2, 6, 3, -3],
};
