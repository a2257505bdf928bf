import type { Engine } from '../core/engine.js';
import type { Subject } from '../site/subject.js';
import type { Encoding } from '../solver/driver.js';
import type { Adviser } from '../solver/fair-player.js';
import { ENGINE as FREECELL } from './freecell/engine/engine.js';
import { ENGINE as KLONDIKE } from './klondike/engine/engine.js';
import { ENGINE as SPIDER } from './spider/engine/engine.js';

export interface ListedGame {
  readonly engine: Engine;
  /** So many deals make one job of a survey. */
  readonly blockSize: number;
  /** Only the solver that is asked for is loaded. */
  solver(): Promise<{ readonly ENCODING: Encoding }>;
  subject(): Promise<{ readonly SUBJECT: Subject }>;
  /** Only for a game with face-down cards. */
  adviser?(): Promise<{ readonly ADVISER: Adviser }>;
}

/** The games of the package, for the build, the command line and sites. The first is the default. */
export const GAMES: readonly ListedGame[] = [
  {
    engine: FREECELL,
    blockSize: 500,
    solver: () => import('./freecell/solver/encoding.js'),
    subject: () => import('./freecell/subject.js'),
  },
  {
    engine: KLONDIKE,
    blockSize: 50,
    solver: () => import('./klondike/solver/encoding.js'),
    subject: () => import('./klondike/subject.js'),
    adviser: () => import('./klondike/adviser.js'),
  },
  {
    engine: SPIDER,
    blockSize: 10,
    solver: () => import('./spider/solver/encoding.js'),
    subject: () => import('./spider/subject.js'),
    adviser: () => import('./spider/adviser.js'),
  },
];

export const gameNamed = (name: string): ListedGame | undefined => GAMES.find(({ engine }) => engine.name === name);
