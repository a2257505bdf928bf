import type { Engine } from '../core/engine.js';
import type { GamePages } from '../site/game-pages.js';
import type { Encoding } from '../solver/driver.js';
import type { FairPlayer } from '../solver/fair-player.js';
import type { Texts } from '../locale/message.js';
import type { Words } from './description.js';
import { ENGINE as FREECELL } from './freecell/engine/engine.js';
import { ENGINE as KLONDIKE } from './klondike/engine/engine.js';
import { ENGINE as SPIDER } from './spider/engine/engine.js';

export interface ListedGame {
  readonly engine: Engine;
  /** So many deals make one job of a survey. */
  readonly blockSize: number;
  /** Only the solver that is asked for is loaded. */
  solver(): Promise<{ readonly ENCODING: Encoding }>;
  pages(): Promise<{ readonly PAGES: GamePages }>;
  /** Only in a game with face-down cards: its fair player, and the English for that player's moves. */
  fairPlayer?(): Promise<[Pick<FairPlayer, 'advise'>, { WORDS: Words }, { english: Texts }]>;
}

/** The games of the package, for the build, the command line and sites. The first is the default. */
export const GAMES: readonly ListedGame[] = [
  {
    engine: FREECELL,
    blockSize: 500,
    solver: () => import('./freecell/solver/encoding.js'),
    pages: () => import('./freecell/pages.js'),
  },
  {
    engine: KLONDIKE,
    blockSize: 50,
    solver: () => import('./klondike/solver/encoding.js'),
    pages: () => import('./klondike/pages.js'),
    fairPlayer: () =>
      Promise.all([
        import('./klondike/solver/index.js'),
        import('./klondike/words.js'),
        import('./klondike/texts/en.js'),
      ]),
  },
  {
    engine: SPIDER,
    blockSize: 10,
    solver: () => import('./spider/solver/encoding.js'),
    pages: () => import('./spider/pages.js'),
    fairPlayer: () =>
      Promise.all([import('./spider/solver/index.js'), import('./spider/words.js'), import('./spider/texts/en.js')]),
  },
];

export const gameNamed = (name: string): ListedGame | undefined => GAMES.find(({ engine }) => engine.name === name);
