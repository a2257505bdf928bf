import { canBeTakenBack } from '../../../core/choices.js';
import type { Step } from '../../../core/engine.js';
import { isColumn, unorderedKey } from '../../../core/position.js';
import { checkPuzzle, type Level, themeOf } from '../../../core/puzzles.js';
import { pause } from '../../../solver/slices.js';
import { type SolveOptions, SolverUnavailable } from '../../../solver/solution.js';
import { ENGINE } from '../engine/engine.js';
import { MAX_CELLS, type Move, type Position } from '../engine/position.js';
import { legalMoves, play } from '../engine/rules.js';
import { compose, recipeOf } from './composed-puzzle.js';
import { playPlainly, type Turn } from './plain-player.js';
import { solve } from './solve.js';

/*
 * A puzzle is the position in which the plain player lost a game, or else one that is composed for a theme. The solver is asked only for verdicts, which are
 * facts. So no tuning of it can change a puzzle.
 */

export interface Puzzle {
  position: Position;
  /** Every legal move after which it can still be won. Those that can be taken back, and so decide nothing, are last. */
  answers: Move[];
  /** By the losing moves that look better than every winning one: one is easy, two or three medium, and more hard. */
  level: Level;
}

type Choice = Step<Position, Move>;
type Wins = (position: Position) => Promise<boolean>;

const LEAST_CHOICES = 4;
const MOST_WINNERS = 2;
const MOST_SHARE_OF_WINNERS = 1 / 3;
const MOST_IDLE = 2;
const TRIES_A_TASK = 32;
/** A composed table has fewer moves. */
const COMPOSED = { leastChoices: 3, mostShareOfWinners: 0.4 };
/** A puzzle's deals lie this far apart, so that no two puzzles of one kind share one. */
const DEAL_STRIDE = 10_000_019;

const levelOf = (traps: number): Level => (traps < 2 ? 'easy' : traps < 4 ? 'medium' : 'hard');

/** Nothing if they are none, or too many. */
async function fewWinners(
  choices: readonly Choice[],
  wins: Wins,
  share = MOST_SHARE_OF_WINNERS,
): Promise<Choice[] | undefined> {
  const most = Math.min(MOST_WINNERS, choices.length * share);
  const winners: Choice[] = [];
  for (const choice of choices) if ((await wins(choice.position)) && winners.push(choice) > most) return undefined;
  return winners.length ? winners : undefined;
}

/** Nothing unless the position makes a good puzzle. */
async function puzzleAt({ position, choices }: Turn, wins: Wins): Promise<Puzzle | undefined> {
  const idle = choices.filter((choice) => canBeTakenBack(ENGINE, unorderedKey, position, choice));
  const real = choices.filter((choice) => !idle.includes(choice));
  // Laying a card from a cell on a base can be taken back, and yet a player would rightly do it.
  const isClear = idle.length <= MOST_IDLE && idle.every(({ move }) => isColumn(move.from)) && real[0] === choices[0];
  const winners = isClear && real.length >= LEAST_CHOICES && (await fewWinners(real, wins));
  if (!winners || winners[0] === real[0]) return undefined;
  return { position, answers: movesOf(position, [...winners, ...idle]), level: levelOf(real.indexOf(winners[0])) };
}

/** Every legal move that comes to the same as one of some choices, and last those that change nothing. */
function movesOf(position: Position, choices: readonly Choice[]): Move[] {
  const leadingTo = (after: Position): Move[] =>
    legalMoves(position).filter((move) => unorderedKey(play(position, move)) === unorderedKey(after));
  return [...choices.map((choice) => choice.position), position].flatMap(leadingTo);
}

/** Where every move that decides anything loses, the answer is the one move that can be taken back: a card out of a cell. */
async function composedPuzzle(number: number, deal: number, wins: Wins): Promise<Puzzle | undefined> {
  const recipe = recipeOf(number);
  const composition = compose(deal, recipe);
  if (!composition || !recipe.isPromising(composition)) return undefined;
  const { position, choices, idle } = composition;
  const open = themeOf(number) === 'cell' ? choices : choices.filter((choice) => !idle.includes(choice));
  if (open.length < COMPOSED.leastChoices) return undefined;
  const winners = await fewWinners(open, wins, COMPOSED.mostShareOfWinners);
  if (!winners?.every((winner) => recipe.fits(position, winner))) return undefined;
  const answers = movesOf(position, [...new Set([...winners, ...idle])]);
  return { position, answers, level: levelOf(open.indexOf(winners[0]) + 1) };
}

/** Goes back from the end of a game for as long as it is lost, since those proofs are the quick searches. */
async function puzzleIn(deal: number, wins: Wins): Promise<Puzzle | undefined> {
  const [last, ...earlier] = playPlainly(ENGINE.deal(deal, MAX_CELLS)).reverse();
  if (await wins(last.position)) return undefined;
  for (const turn of earlier) if (await wins(turn.position)) return puzzleAt(turn, wins);
  return undefined;
}

/** A position from plausible play in which the obvious move loses, with the moves that do not. */
export async function puzzle(number: number, { signal }: Pick<SolveOptions, 'signal'> = {}): Promise<Puzzle> {
  async function wins(position: Position): Promise<boolean> {
    const { status } = await solve(position, { goal: 'first', signal });
    if (status === 'unknown') throw new SolverUnavailable(`There is not enough memory to make puzzle ${number}.`);
    return status === 'solved';
  }
  for (let deal = checkPuzzle(number) + DEAL_STRIDE, tries = 0; ; deal += DEAL_STRIDE) {
    const found = await (themeOf(number) ? composedPuzzle(number, deal % ENGINE.lastDeal, wins) : puzzleIn(deal, wins));
    if (found) return found;
    // A table that is passed over asks the solver nothing, so the page gets its turn here.
    if (++tries % TRIES_A_TASK === 0) await pause();
    signal?.throwIfAborted();
  }
}
