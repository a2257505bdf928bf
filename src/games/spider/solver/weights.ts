// From `npm run tune:weights -- spider 1`, and likewise for 2 and 4. The order is that of `Weight` in assembly/spider/evaluate.ts.
export const WEIGHTS: Readonly<Record<number, readonly number[]>> = {
  1: [8, 12, 14, 34, 4, 2, 14, 2, 10, 4, -24, -10, -5, -2, -20, 6, 0],
  2: [8, 8, 18, 34, 4, 2, 14, 2, 10, 4, -30, -10, -5, -2, -20, 6, 0],
  4: [8, 4, 18, 34, 4, 2, 14, 2, 10, 4, -30, -10, -5, -2, -20, 6, 0],
};
