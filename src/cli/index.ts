#!/usr/bin/env node
import { FreecellError } from '../core/errors.js';
import { readArguments, USAGE, UsageError } from './arguments.js';
import { COMMANDS } from './commands.js';
import { EXIT } from './report.js';

async function main(words: string[]): Promise<number> {
  try {
    const request = readArguments(words);
    if (!request) {
      process.stdout.write(USAGE);
      return EXIT.done;
    }
    const { exit, text, json } = await COMMANDS[request.command](request.operands, request.options);
    console.log(request.options.json ? JSON.stringify(json) : text);
    return exit;
  } catch (error) {
    if (!(error instanceof FreecellError || error instanceof UsageError)) throw error;
    const { code, message } = error;
    if (words.includes('--json')) console.log(JSON.stringify({ error: { code, message } }));
    console.error(`freecell-game: ${message}`);
    return EXIT.badInput;
  }
}

// A reader such as `head` may close the pipe early.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit(EXIT.done);
});

process.exitCode = await main(process.argv.slice(2));
