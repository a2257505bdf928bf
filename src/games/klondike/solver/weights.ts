// Written by `npm run tune:weights -- klondike 1`, and likewise for 3. The order is that of `Weight` in assembly/klondike/beam.ts.
export const WEIGHTS: Readonly<Record<number, readonly number[]>> = {
  1: [16, 16, 10, 14, 12, -3, 8, 4, 4, 4, 0],
  3: [16, 16, 10, 12, 12, -3, 4, 4, 4, 4, 0],
};
