import type { Card } from '../core/cards.js';

/** Cards lying as in a column, or side by side. A blank is an empty place. */
export interface Picture {
  readonly stacked?: boolean;
  readonly cards: readonly (Card | '')[];
}

export type Block<Key extends string = string> =
  | { readonly text: Key; readonly picture?: Picture }
  | { readonly list: readonly Key[] }
  | { readonly keys: readonly (readonly [keys: string, meaning: Key])[] }
  | { readonly question: Key; readonly answer: Key };

/** How to play a game: its sections in order, as keys of its texts. */
export type Guide<Key extends string = string> = readonly (readonly [title: Key, ...blocks: Block<Key>[]])[];
