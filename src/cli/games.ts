import type { CliGame } from './game.js';

export interface Entry {
  /** The flag that holds its variant. */
  readonly variantName: 'cells' | 'draw' | 'suits';
  /** The usual one is first. */
  readonly variants: readonly number[];
  /** So many deals make one job of a survey. */
  readonly blockSize: number;
  load(): Promise<CliGame>;
}

/** Only the game that is asked for is loaded. */
export const GAMES: Readonly<Record<string, Entry>> = {
  freecell: {
    variantName: 'cells',
    variants: [4, 3, 2, 1, 0],
    blockSize: 500,
    load: async () => (await import('./freecell.js')).FREECELL,
  },
  klondike: {
    variantName: 'draw',
    variants: [1, 3],
    blockSize: 50,
    async load() {
      const [{ cliGameOf }, { GAME }, { ENCODING }] = await Promise.all([
        import('./stock-game.js'),
        import('../games/klondike/engine/game.js'),
        import('../games/klondike/solver/encoding.js'),
      ]);
      return cliGameOf(GAME, ENCODING);
    },
  },
  spider: {
    variantName: 'suits',
    variants: [1, 2, 4],
    blockSize: 10,
    async load() {
      const [{ cliGameOf }, { GAME }, { ENCODING }] = await Promise.all([
        import('./stock-game.js'),
        import('../games/spider/engine/game.js'),
        import('../games/spider/solver/encoding.js'),
      ]);
      return cliGameOf(GAME, ENCODING);
    },
  },
};
