import type { Puzzle } from '../coach/teacher.js';
import type { Engine } from '../core/engine.js';
import { dailyPuzzle, KINDS, LEVELS, type Level, puzzleOfKind, PUZZLES_OF_A_KIND } from '../core/puzzles.js';
import { formatState, parseState } from '../formats/state.js';
import { sayDeal } from '../locale/phrases.js';
import type { T } from '../locale/translate.js';
import { today } from '../play/deals.js';
import { Game } from '../play/game.js';
import { teach } from '../advice/tips.js';
import { withAnswer } from '../storage/puzzles.js';
import type { Context } from './context.js';
import { setTask } from './task.js';

/** A run's puzzles grow harder after so many in a row. */
const STREAK_A_LEVEL = 3;

function sayPuzzle(t: T, { number, level }: Puzzle, streak: number): string {
  const name = number === dailyPuzzle(today()) ? teach('dailyPuzzle') : teach('puzzleNumber', { n: number });
  return [name(t), t(level), ...(streak ? [teach('inARow', { n: streak })(t)] : [])].join(' · ');
}

/** Sets the puzzle of a number or, without one, a random one, which is then the run's open one. Only openings are picked by `level`. */
export function setPuzzle(context: Context, wanted?: number, level?: Level): Promise<void> {
  const { owner } = context;
  const kind = Math.floor(Math.random() * KINDS);
  const draw = (): number => wanted ?? puzzleOfKind(kind, Math.floor(Math.random() * PUZZLES_OF_A_KIND));
  return setTask(context, {
    puzzle: wanted,
    async find(teacher, controls) {
      const puzzle = await teacher.puzzle(draw, controls, kind ? undefined : level);
      if (!wanted) owner.changePuzzles(() => ({ open: puzzle?.number }));
      return puzzle;
    },
    title: (t, puzzle) => sayPuzzle(t, puzzle, owner.puzzles.streak),
    question: teach('puzzleQuestion'),
    missed: ({ number }) => owner.changePuzzles(withAnswer(number, 'missed')),
    solved({ number }, isFirstTry) {
      owner.changePuzzles(withAnswer(number, 'solved'));
      // A reload gives no second first try.
      context.solved(number, isFirstTry && !owner.puzzles.missed.includes(number));
    },
    next: () => setNextPuzzle(context),
  });
}

/** The run goes on with its open puzzle until that has had an answer or a hint. */
export function setNextPuzzle(context: Context): Promise<void> {
  const { open, solved, missed } = context.owner.puzzles;
  if (open && !solved.includes(open) && !missed.includes(open)) return setPuzzle(context, open);
  const level = LEVELS[Math.min(Math.floor(context.owner.puzzles.streak / STREAK_A_LEVEL), LEVELS.length - 1)];
  return setPuzzle(context, undefined, level);
}

/** Goes through some of the player's own losing moves. One that is solved at the first try is not asked again. */
export async function setMistakes(
  context: Context,
  [state, ...rest]: readonly string[],
  done: () => unknown,
): Promise<unknown> {
  if (!state) return done();
  const { owner, game } = context;
  const next = (): unknown => setMistakes(context, rest, done);
  const drop = (): void =>
    owner.changePuzzles(({ mistakes }) => ({ mistakes: mistakes.filter((each) => each !== state) }));
  const lost = replayed(game.engine, state);
  if (!lost?.moveCount) {
    drop();
    return next();
  }
  const { deal, moveCount, history } = lost;
  if (formatState(game.engine, owner.game.origin) === formatState(game.engine, lost.origin)) owner.noteReview();
  return setTask(context, {
    find: (teacher, controls) => teacher.problemIn(history.positionAt(moveCount - 1), controls),
    title: (t) => `${sayDeal(t, deal)} · ${teach('moveNumber', { n: moveCount })(t)}`,
    question: teach('lostQuestion'),
    solved: (_, isFirstTry) => isFirstTry && drop(),
    next,
  });
}

/** Nothing if what was stored is damaged. */
function replayed(engine: Engine, state: string): Game | undefined {
  try {
    return new Game(engine, parseState(engine, state));
  } catch {
    return undefined;
  }
}
