import type { Puzzle } from '../coach/teacher.js';
import type { Engine } from '../core/engine.js';
import { dailyPuzzle, LAST_PUZZLE, LEVELS, type Level } from '../core/puzzles.js';
import { formatState, parseState } from '../formats/state.js';
import { sayDeal } from '../locale/phrases.js';
import type { T } from '../locale/translate.js';
import { today } from '../play/deals.js';
import { Game } from '../play/game.js';
import type { Owner } from '../play/owner.js';
import { dropMistake, noteAnswer, readPuzzles, type Puzzles } from '../storage/puzzles.js';
import { teach, type Stage } from './stage.js';
import { setTask } from './task.js';

export interface PuzzleStage extends Stage {
  readonly owner: Pick<Owner, 'game' | 'stores' | 'noteReview'>;
  readonly solved: (number: number, firstTry: boolean) => void;
}

/** A run's puzzles grow harder after so many in a row. */
const STREAK_A_LEVEL = 3;

export const puzzlesOf = ({ owner }: Pick<PuzzleStage, 'owner'>): Puzzles => readPuzzles(owner.stores.records);

function sayPuzzle(t: T, { number, level }: Puzzle, streak: number): string {
  const name = number === dailyPuzzle(today()) ? teach('dailyPuzzle') : teach('puzzleNumber', { n: number });
  return [name(t), t(level), ...(streak ? [teach('inARow', { n: streak })(t)] : [])].join(' · ');
}

const setDrawn = (stage: PuzzleStage, draw: () => number, level?: Level): Promise<void> =>
  setTask(stage, {
    find: (teacher, asking) => teacher.puzzle(draw, asking, level),
    title: (t, puzzle) => sayPuzzle(t, puzzle, puzzlesOf(stage).streak),
    question: teach('puzzleQuestion'),
    missed: ({ number }) => noteAnswer(stage.owner.stores.records, number, 'missed'),
    solved({ number }, isFirstTry) {
      noteAnswer(stage.owner.stores.records, number, 'solved');
      // A reload gives no second first try.
      stage.solved(number, isFirstTry && !puzzlesOf(stage).missed.includes(number));
    },
    next: () => setNextPuzzle(stage),
  });

export const setPuzzle = (stage: PuzzleStage, number: number): Promise<void> => setDrawn(stage, () => number);

export function setNextPuzzle(stage: PuzzleStage): Promise<void> {
  const level = LEVELS[Math.min(Math.floor(puzzlesOf(stage).streak / STREAK_A_LEVEL), LEVELS.length - 1)];
  return setDrawn(stage, () => 1 + Math.floor(Math.random() * LAST_PUZZLE), level);
}

/** Goes through some of the player's own losing moves. One that is solved at the first try is not asked again. */
export async function setMistakes(
  stage: PuzzleStage,
  [state, ...rest]: readonly string[],
  done: () => unknown,
): Promise<unknown> {
  if (!state) return done();
  const { owner, game } = stage;
  const next = (): unknown => setMistakes(stage, rest, done);
  const lost = replayed(game.engine, state);
  if (!lost?.moveCount) {
    dropMistake(owner.stores.records, state);
    return next();
  }
  const { deal, moveCount, history } = lost;
  if (formatState(game.engine, owner.game.origin) === formatState(game.engine, lost.origin)) owner.noteReview();
  return setTask(stage, {
    find: (teacher, asking) => teacher.problemIn(history.positionAt(moveCount - 1), asking),
    title: (t) => `${sayDeal(t, deal)} · ${teach('moveNumber', { n: moveCount })(t)}`,
    question: teach('lostQuestion'),
    solved: (_, isFirstTry) => isFirstTry && dropMistake(owner.stores.records, state),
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
