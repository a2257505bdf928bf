// The order is that of `Weight` in assembly/spider/evaluate.ts. The width and the cost of a move were chosen by trial, and
// the rest by `npm run tune:weights -- spider 1`, and likewise for 2 and 4.
export const WEIGHTS: Readonly<Record<number, readonly number[]>> = {
  1: [8, 18, 13, 17, 3, 0, 3, 2, 3, 1, -18, -14, -8, -6, -7, 4, -3],
  2: [8, 12, 28, 13, -1, 0, 4, 2, 1, 0, -19, -18, -6, -4, -10, 4, 0],
  4: [16, 14, 40, 32, 0, -1, 6, 0, 4, -3, -41, -17, -2, -3, -23, 6, 1],
};
