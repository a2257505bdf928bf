import { type Engine, type Origin, originOf, wins } from '../core/engine.js';
import { FreecellError } from '../core/errors.js';
import { History } from '../core/history.js';
import { parseBoard, parseSeenBoard, type SeenBoard } from '../formats/board-reader.js';
import { formatPosition } from '../formats/board-writer.js';
import { notationOf } from '../formats/move-text.js';
import { parseDeal } from '../formats/numbers.js';
import type { ListedGame } from '../games/list.js';
import { translator } from '../locale/translate.js';
import { solverOf } from '../solver/driver.js';
import { type Command, type Options, UsageError } from './arguments.js';
import { readText } from './files.js';
import { counted, EXIT, type Report } from './report.js';
import { survey } from './survey.js';

type Run = (game: ListedGame, operands: readonly string[], options: Options) => Report | Promise<Report>;

/** An operand of only digits and number punctuation is a deal number. Write `./617` for a file of that name. */
const NUMBER_LIKE = /^[\s#№+-]*\d[\d\s,.']*$/;

const numbered = (engine: Engine, text: string, variant: number = engine.variants[0]): Origin =>
  originOf(engine, parseDeal(engine, text), variant);

const readOrigin = async (engine: Engine, operand: string, variant?: number): Promise<Origin> =>
  NUMBER_LIKE.test(operand)
    ? numbered(engine, operand, variant)
    : { deal: null, start: parseBoard(engine, await readText(operand), variant) };

/** The fields that start the JSON output about one game: its deal and its variant. */
const factsOf = (engine: Engine, { deal, start }: Origin): object => ({
  deal,
  [engine.variantName]: engine.variantOf(start),
});

const showDeal: Run = ({ engine }, [number], { variant }) => {
  const origin = numbered(engine, number, variant);
  const json = { ...factsOf(engine, origin), position: origin.start };
  return { exit: EXIT.done, text: formatPosition(engine, origin.start).trimEnd(), json };
};

const showSolution: Run = async (game, [source], { variant, first, memoryLimit }) => {
  const { engine } = game;
  const origin = await readOrigin(engine, source, variant);
  const solve = solverOf(engine, (await game.solver()).ENCODING);
  const solution = await solve(origin.start, { goal: first ? 'first' : 'short', memoryLimit });
  const json = { ...factsOf(engine, origin), ...solution };
  if (solution.status === 'unsolvable') return { exit: EXIT.noWin, text: 'impossible: there is no way to win', json };
  if (solution.status === 'unknown') return { exit: EXIT.unknown, text: 'unknown: the search ran out of memory', json };
  const text = notationOf(engine).formatMoves(origin.start, solution.moves);
  return { exit: EXIT.done, text, json: { ...json, notation: text } };
};

/** Collapses consecutive equal sentences, such as draws from the stock, into one with "(N times)". */
function withoutRepeats(sentences: readonly string[]): string[] {
  const starts = sentences.flatMap((sentence, index) => (sentence === sentences[index - 1] ? [] : index));
  return starts.map((start, index) => {
    const times = (starts[index + 1] ?? sentences.length) - start;
    return times > 1 ? `${sentences[start]} (${times} times)` : sentences[start];
  });
}

const showAdvice: Run = async (game, [source], { variant }) => {
  const { engine } = game;
  if (!game.fairPlayer)
    throw new UsageError(`No card is hidden in ${engine.name}: use solve, or name another game with --game.`);
  const dealt = NUMBER_LIKE.test(source) ? numbered(engine, source, variant) : undefined;
  const board = dealt ? undefined : parseSeenBoard(engine, await readText(source), variant);
  const origin = dealt ?? { deal: null, start: (board as SeenBoard).position };
  const [player, { WORDS }, { english }] = await game.fairPlayer();
  const { moves } = await player.advise(origin.start);
  const t = translator('en', [{ en: english }]);
  const history = new History(engine, origin.start, moves);
  const words = moves.map((move, index) => {
    const before = history.positionAt(index);
    return WORDS.sayMove(t, board?.asWritten(before) ?? before, move);
  });
  const json = { ...factsOf(engine, origin), moves, words };
  if (moves.length) return { exit: EXIT.done, text: withoutRepeats(words).join('\n'), json };
  return engine.isWon(origin.start)
    ? { exit: EXIT.done, text: 'The game is won.', json }
    : { exit: EXIT.noWin, text: 'No useful move is left.', json };
};

const check: Run = async ({ engine }, [source, file], { variant }) => {
  if (source === '-' && file === '-') throw new UsageError('Only one of the two can come from standard input.');
  const origin = await readOrigin(engine, source, variant);
  const facts = factsOf(engine, origin);
  const text = await readText(file);
  try {
    const moves = notationOf(engine).parseMoves(origin.start, text);
    const won = wins(engine, origin.start, moves);
    const length = counted(moves.length, 'move');
    return {
      exit: won ? EXIT.done : EXIT.noWin,
      text: won ? `Won in ${length}.` : `Legal, but not won after ${length}.`,
      json: { ...facts, won, moveCount: moves.length },
    };
  } catch (error) {
    if (!(error instanceof FreecellError) || error.code !== 'illegal-move') throw error;
    const { code, message, detail } = error;
    return { exit: EXIT.noWin, text: message, json: { ...facts, won: false, error: { code, message, ...detail } } };
  }
};

export const COMMANDS: Readonly<Record<Command, Run>> = {
  deal: showDeal,
  solve: showSolution,
  advise: showAdvice,
  check,
  survey,
  site: async (_, [source, folder]) => (await import('./site.js')).writeSite(source, folder),
};
