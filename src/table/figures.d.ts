import type { Card } from '../core/cards.js';

/** One colour of a figure, or its lines if it has a `width`. It covers half of a box of 1300 × 2000. */
export interface Layer {
  readonly d: string;
  readonly fill: string;
  readonly width: number;
}

/** The traditional court figures, as Adrian Kennard drew them (CC0). The build writes the module beside this file. */
export declare const FIGURES: readonly (readonly [Card, readonly Layer[]])[];
