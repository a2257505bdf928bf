#!/usr/bin/env node
import { createRequire } from 'node:module';
import { FreecellError } from '../core/errors.js';
import { readArguments, USAGE, UsageError } from './arguments.js';
import { COMMANDS } from './commands.js';
import { finish } from './output.js';
import { EXIT } from './report.js';

const version = (): string =>
  (createRequire(import.meta.url)('freecell-game/package.json') as { version: string }).version;

async function main(words: string[]): Promise<void> {
  try {
    const request = readArguments(words);
    if (typeof request === 'string') return finish(EXIT.done, request === 'help' ? USAGE : version());
    const { exit, text, json } = await COMMANDS[request.command](request.game, request.operands, request.options);
    finish(exit, request.options.json ? JSON.stringify(json) : text);
  } catch (error) {
    if (!(error instanceof FreecellError || error instanceof UsageError)) throw error;
    const { code, message } = error;
    console.error(`freecell-game: ${message}`);
    if (error instanceof FreecellError && error.example)
      console.error(`\nA board is written like this:\n\n${error.example.trimEnd()}`);
    finish(EXIT.badInput, words.includes('--json') ? JSON.stringify({ error: { code, message } }) : undefined);
  }
}

await main(process.argv.slice(2));
