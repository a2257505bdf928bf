import { carry } from '../../core/stock/carry.js';
import type { Mentor } from '../../element/solitaire.js';
import { keyOf, type Position } from './engine/position.js';
import { isWon, step } from './engine/rules.js';
import { reasonOf } from './reasons.js';
import { repair } from './repair.js';
import type { solve as solver } from './solver/index.js';
import { own } from './texts/keys.js';

/** The progress is told in steps of so many positions, since each telling draws the game again. */
const PROGRESS_STEP = 500_000;

/** Setting up a locale's number format takes a slow phone longer than a frame. */
const THOUSANDS = /\B(?=(?:\d{3})+$)/g;

export function mentorWith(solve: typeof solver, redraw: () => void): Mentor<Position> {
  let told = 0;
  return {
    async solve(position, options) {
      const onProgress = (nodes: number): void => {
        const steps = Math.floor(nodes / PROGRESS_STEP) * PROGRESS_STEP;
        if (steps !== told) redraw();
        told = steps;
        options?.onProgress?.(nodes);
      };
      told = 0;
      return solve(position, { ...options, onProgress });
    },
    progress: (t) => (told ? own(t)('searched', { count: String(told).replace(THOUSANDS, '\u00a0') }) : ''),
    step,
    isWon,
    keyOf,
    carry,
    repair,
    // Nearly every deal can be won.
    findDeal: (_, draw) => Promise.resolve(draw()),
    reviewLimits: { points: 10, nodes: 1_800_000 },
    preface: (t) => own(t)('knowsHidden'),
    explain: reasonOf,
  };
}
