import { availableParallelism } from 'node:os';
import { parseArgs } from 'node:util';
import { sayVariants } from '../core/engine.js';
import { gameNamed, GAMES, type ListedGame } from '../games/list.js';
import { DEFAULT_MEMORY, MOST_MEMORY } from '../solver/search.js';

const NAMES = GAMES.map(({ engine }) => engine.name);

const variantUsage = ({ engine }: ListedGame): string =>
  `  ${`--${engine.variantName} N`.padEnd(13)} ${engine.name}: ${sayVariants(engine)} (default: what a board's file says, else ${engine.variants[0]})`;

export const USAGE = `Usage: freecell-game COMMAND [OPTIONS]

  deal N                     Print the board of deal N (for FreeCell, in fc-solve's format)
  solve N|FILE|-             Print a solution
  advise N|FILE|-            Klondike, Spider: print the next moves, judged by the cards in sight; ?? is a face-down card
  check N|FILE MOVES_FILE    Replay a solution, and name its first bad move
  survey FROM TO             Solve every deal of a range; print each that is impossible or unknown
  site SITE_JSON FOLDER      Write a whole static site of the games

A file named - is standard input.

  --game NAME   ${NAMES.join(', ')} (default: ${NAMES[0]})
${GAMES.map(variantUsage).join('\n')}
  --json        Print one JSON object
  --first       solve: stop at any win, instead of looking for a short one
  --jobs N      survey: threads to use (default: all cores)
  --verify      survey: also replay every win through the rules engine
  --memory MB   The most that one search may use (default 64)
  --help        Print this
  --version     Print the version

Exit codes: 0 done; 1 no win (impossible, no useful move is left, or the moves are illegal or do not win);
2 bad input; 3 unknown (a search ran out of memory); 4 the output could not be written. A survey that finds
impossible deals exits with 0.`;

const OPERANDS = {
  deal: ['N'],
  solve: ['N|FILE|-'],
  advise: ['N|FILE|-'],
  check: ['N|FILE', 'MOVES_FILE'],
  survey: ['FROM', 'TO'],
  site: ['SITE_JSON', 'FOLDER'],
};
const MEGABYTE = 1_000_000;
const MOST_JOBS = 256;

export type Command = keyof typeof OPERANDS;

export interface Options {
  /** Set only if the command line names a variant, which then overrides the variant in a board's file. */
  readonly variant?: number;
  readonly json: boolean;
  readonly first: boolean;
  readonly verify: boolean;
  readonly jobs: number;
  readonly memoryLimit: number;
}

interface Request {
  readonly game: ListedGame;
  readonly command: Command;
  readonly operands: readonly string[];
  readonly options: Options;
}

/** A fault in the arguments, or a file that cannot be read. */
export class UsageError extends Error {
  readonly code = 'usage';
}

function whole(name: string, text: string | undefined, least: number, most: number): number | undefined {
  if (text === undefined) return undefined;
  const number = /^\d+$/.test(text) ? Number(text) : NaN;
  if (!(number >= least && number <= most))
    throw new UsageError(`--${name} takes a whole number from ${least} to ${most}.`);
  return number;
}

const flag = { type: 'boolean' } as const;
const value = { type: 'string' } as const;
const CONFIG = {
  allowPositionals: true,
  options: {
    help: { ...flag, short: 'h' },
    version: flag,
    json: flag,
    first: flag,
    verify: flag,
    game: value,
    ...(Object.fromEntries(GAMES.map(({ engine }) => [engine.variantName, value])) as object),
    jobs: value,
    memory: value,
  },
} as const;

function parse(words: readonly string[]): ReturnType<typeof parseArgs<typeof CONFIG>> {
  // The leading space stops `parseArgs` from taking a negative number for an option, so it is reported as a bad value.
  const args = words.map((word) => (/^-\d/.test(word) ? ` ${word}` : word));
  try {
    return parseArgs({ ...CONFIG, args });
  } catch (error) {
    throw new UsageError(`${(error as Error).message.split(/\.\s/)[0]}. See --help.`);
  }
}

function gameIn(name: string = NAMES[0]): ListedGame {
  const game = gameNamed(name.toLowerCase());
  if (!game) throw new UsageError(`--game takes one of ${NAMES.join(', ')}.`);
  return game;
}

function variantIn(values: Readonly<Record<string, unknown>>, { engine }: ListedGame): number | undefined {
  const other = GAMES.find((game) => game.engine !== engine && game.engine.variantName in values)?.engine;
  if (other) throw new UsageError(`--${other.variantName} goes with --game ${other.name}.`);
  const given = values[engine.variantName];
  const variant = engine.variants.find((each) => String(each) === given);
  if (given !== undefined && variant === undefined)
    throw new UsageError(`--${engine.variantName} takes ${sayVariants(engine)}.`);
  return variant;
}

export function readArguments(words: readonly string[]): Request | 'help' | 'version' {
  const { values, positionals } = parse(words);
  if (values.help) return 'help';
  if (values.version) return 'version';
  const [name = '', ...operands] = positionals;
  if (!Object.hasOwn(OPERANDS, name)) {
    throw new UsageError(`${name ? `There is no command "${name}".` : 'Name a command.'}\n\n${USAGE}`);
  }
  const command = name as Command;
  if (operands.length !== OPERANDS[command].length) {
    throw new UsageError(`Usage: freecell-game ${command} ${OPERANDS[command].join(' ')}`);
  }
  const megabytes = whole('memory', values.memory, 1, Math.floor(MOST_MEMORY / MEGABYTE));
  const game = gameIn(values.game);
  const options = {
    json: values.json ?? false,
    first: values.first ?? false,
    verify: values.verify ?? false,
    variant: variantIn(values, game),
    jobs: whole('jobs', values.jobs, 1, MOST_JOBS) ?? availableParallelism(),
    memoryLimit: megabytes ? megabytes * MEGABYTE : DEFAULT_MEMORY,
  };
  return { game, command, operands, options };
}
