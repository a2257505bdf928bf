export type { SolveOptions } from '../../../solver/solution.js';
export { type Solution, solve } from './solve.js';
