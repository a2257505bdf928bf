/* The half of the browser benchmark that runs in the page. Each probe gives its samples in milliseconds. */
import type { FreecellGame } from '../../src/games/freecell/element.js';
import { seededRandom } from '../random.js';

type Engine = typeof import('../../src/games/freecell/engine/index.js');
const AIMLESS_MOVES = 150;

const load = (name: string): Promise<unknown> => import(`/dist/lib/${name}.js`);

const game = document.querySelector('[deal]') as FreecellGame;
/** A task that is queued in an animation frame runs just after that frame is painted. */
const painted = (): Promise<number> =>
  new Promise((resolve) => requestAnimationFrame(() => setTimeout(() => resolve(performance.now()))));

async function timed(action: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await action();
  return performance.now() - start;
}

async function playThrough(number: number): Promise<void> {
  game.newGame(number);
  const solution = await game.solve({ goal: 'first' });
  for (const move of solution.status === 'solved' ? solution.moves : []) {
    game.move(move);
    await game.updateComplete;
  }
  await painted();
}

async function showPuzzle(number: number): Promise<void> {
  game.puzzle = number;
  do await painted();
  while (!game.shadowRoot?.querySelector('.status')?.textContent.includes(`Puzzle ${number} `));
}

async function review(): Promise<void> {
  await game.openDialog('review');
  do await painted();
  while (!game.shadowRoot?.querySelector('.timeline'));
}

export const probes = {
  playThrough,

  /** From the press of Hint on a fresh deal to the paint of its advice. */
  async hints(count: number): Promise<number[]> {
    const times = [];
    for (let number = 1; number <= count; number++) {
      game.newGame(number);
      await painted();
      times.push(await timed(() => game.hint().then(painted)));
    }
    return times;
  },

  /** From the setting of a puzzle to the paint of its question. */
  async puzzles(count: number): Promise<number[]> {
    const times = [];
    for (let number = 1; number <= count; number++) times.push(await timed(() => showPuzzle(number)));
    game.puzzle = null;
    return times;
  },

  /** From the press of Review after a long win to the paint of its timeline. */
  async reviews(count: number): Promise<number[]> {
    const times = [];
    for (let number = 1; number <= count; number++) {
      await playThrough(number);
      times.push(await timed(review));
    }
    return times;
  },

  /** The same for Spider after aimless play, which leaves the positions that take a search longest. */
  async aimlessReviews(count: number): Promise<number[]> {
    const { legalMoves } = (await load('spider/engine')) as Engine;
    const random = seededRandom(1);
    const times = [];
    for (let number = 1; number <= count; number++) {
      game.newGame(number);
      for (let moves; game.moveCount < AIMLESS_MOVES && (moves = legalMoves(game.position)).length;)
        game.move(moves[Math.floor(random() * moves.length)]);
      times.push(await timed(review));
    }
    return times;
  },
};

declare global {
  interface Window {
    probes: typeof probes;
    game: FreecellGame;
  }
}

Object.assign(window, { probes, game });
