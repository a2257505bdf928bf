/* The build makes a page for each game, and says here which one this is. */

declare const GAME: {
  readonly name: string;
  readonly title: string;
  readonly variantName: string;
  /** The usual one is first. */
  readonly variants: readonly number[];
};

export const { name: NAME, title: TITLE, variantName: VARIANT, variants: VARIANTS } = GAME;
export const TAG = `${NAME}-game`;
