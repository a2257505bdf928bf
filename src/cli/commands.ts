import { parseBoard } from '../games/freecell/engine/board-text.js';
import { parseDealNumber } from '../games/freecell/engine/deal-number.js';
import { FreecellError } from '../core/errors.js';
import { cellsNamedIn, formatPosition } from '../games/freecell/engine/game-text.js';
import { formatMoves, parseMoves } from '../games/freecell/engine/move-text.js';
import { isWon, play } from '../games/freecell/engine/rules.js';
import { type Origin, originOf } from '../games/freecell/engine/state.js';
import { solve } from '../games/freecell/solver/index.js';
import { type Command, type Options, UsageError } from './arguments.js';
import { readText } from './files.js';
import { counted, EXIT, type Report } from './report.js';
import { survey } from './survey.js';

type Run = (operands: readonly string[], options: Options) => Report | Promise<Report>;

/** What has only digits and their punctuation is meant as a deal number. Write `./617` for a file of that name. */
const NUMBER_LIKE = /^[\s#№+-]*\d[\d\s,.']*$/;

async function readOrigin(operand: string, { cells, hasCells }: Options): Promise<Origin> {
  if (NUMBER_LIKE.test(operand)) return originOf(parseDealNumber(operand), cells);
  const text = await readText(operand);
  return { deal: null, start: parseBoard(text, { cells: hasCells ? cells : cellsNamedIn(text) }) };
}

const showDeal: Run = ([number], { cells }) => {
  const { deal, start } = originOf(parseDealNumber(number), cells);
  return { exit: EXIT.done, text: formatPosition(start).trimEnd(), json: { deal, cells, position: start } };
};

const showSolution: Run = async ([source], options) => {
  const { first, memoryLimit } = options;
  const { deal, start } = await readOrigin(source, options);
  const cells = start.cells.length;
  const solution = await solve(start, { goal: first ? 'first' : 'short', memoryLimit });
  const json = { deal, cells, ...solution };
  if (solution.status === 'unsolvable') return { exit: EXIT.noWin, text: 'impossible: there is no way to win', json };
  if (solution.status === 'unknown') return { exit: EXIT.unknown, text: 'unknown: the search ran out of memory', json };
  const text = formatMoves(start, solution.moves);
  return { exit: EXIT.done, text, json: { ...json, notation: text } };
};

const check: Run = async ([source, file], options) => {
  if (source === '-' && file === '-') throw new UsageError('Only one of the two can come from standard input.');
  const { deal, start } = await readOrigin(source, options);
  const cells = start.cells.length;
  const text = await readText(file);
  try {
    const moves = parseMoves(start, text);
    const won = isWon(moves.reduce(play, start));
    const length = counted(moves.length, 'move');
    return {
      exit: won ? EXIT.done : EXIT.noWin,
      text: won ? `Won in ${length}.` : `Legal, but not won after ${length}.`,
      json: { deal, cells, won, moveCount: moves.length },
    };
  } catch (error) {
    if (!(error instanceof FreecellError) || error.code !== 'illegal-move') throw error;
    const { code, message, detail } = error;
    return { exit: EXIT.noWin, text: message, json: { deal, cells, won: false, error: { code, message, ...detail } } };
  }
};

export const COMMANDS: Readonly<Record<Command, Run>> = { deal: showDeal, solve: showSolution, check, survey };
