import { FreecellError } from '../core/errors.js';
import type { Origin } from '../core/rules.js';
import { type Command, type Options, UsageError } from './arguments.js';
import type { CliGame } from './game.js';
import { counted, EXIT, type Report } from './report.js';
import { survey } from './survey.js';

type Run = (game: CliGame, operands: readonly string[], options: Options) => Report | Promise<Report>;

/** What has only digits and their punctuation is meant as a deal number. Write `./617` for a file of that name. */
const NUMBER_LIKE = /^[\s#№+-]*\d[\d\s,.']*$/;

/** Only a command that reads a file loads the tables of encodings. */
const readText = async (name: string): Promise<string> => (await import('./files.js')).readText(name);

async function readOrigin(game: CliGame, operand: string, { variant, hasVariant }: Options): Promise<Origin> {
  if (NUMBER_LIKE.test(operand)) return game.originOf(game.parseDeal(operand), variant);
  return { deal: null, start: game.parseBoard(await readText(operand), hasVariant ? variant : undefined) };
}

/** What every JSON object about one game starts with. */
const factsOf = (game: CliGame, { deal, start }: Origin, { variantName }: Options): object => ({
  deal,
  [variantName]: game.variantOf(start),
});

const showDeal: Run = (game, [number], options) => {
  const origin = game.originOf(game.parseDeal(number), options.variant);
  const json = { ...factsOf(game, origin, options), position: origin.start };
  return { exit: EXIT.done, text: game.formatBoard(origin.start).trimEnd(), json };
};

const showSolution: Run = async (game, [source], options) => {
  const { first, memoryLimit } = options;
  const origin = await readOrigin(game, source, options);
  const solution = await game.solve(origin.start, { goal: first ? 'first' : 'short', memoryLimit });
  const json = { ...factsOf(game, origin, options), ...solution };
  if (solution.status === 'unsolvable') return { exit: EXIT.noWin, text: 'impossible: there is no way to win', json };
  if (solution.status === 'unknown') return { exit: EXIT.unknown, text: 'unknown: the search ran out of memory', json };
  const text = game.formatMoves(origin.start, solution.moves);
  return { exit: EXIT.done, text, json: { ...json, notation: text } };
};

const check: Run = async (game, [source, file], options) => {
  if (source === '-' && file === '-') throw new UsageError('Only one of the two can come from standard input.');
  const origin = await readOrigin(game, source, options);
  const facts = factsOf(game, origin, options);
  const text = await readText(file);
  try {
    const moves = game.parseMoves(origin.start, text);
    const won = game.wins(origin.start, moves);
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

export const COMMANDS: Readonly<Record<Command, Run>> = { deal: showDeal, solve: showSolution, check, survey };
