import type { Engine } from '../core/engine.js';
import type { Guide } from '../locale/guide.js';

export interface VariantPage {
  /** What the keys of its texts begin with. */
  readonly name: string;
  /** Absent in a game whose variants all share one page. */
  readonly variant?: number;
  /** Whether it opens with the daily puzzle. */
  readonly hasPuzzle?: boolean;
  /** Whether it opens with Solve a game. */
  readonly hasEditor?: boolean;
  /** Within a language's folder. It ends in a slash, unless it is empty. */
  readonly path: string;
}

/** All that a site needs of one game, beside its texts. */
export interface GamePages {
  readonly engine: Pick<Engine, 'name' | 'variantName' | 'variants'>;
  readonly guide: Guide;
  /** The usual variant's is first. */
  readonly pages: readonly VariantPage[];
}
