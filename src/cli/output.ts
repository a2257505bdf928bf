import { EXIT } from './report.js';

/** The command's exit code. Undefined until `finish` is called. */
let outcome: number | undefined;

/** A reader such as `head` may close the pipe early. That is not an error, and does not change the exit code. */
process.stdout.on('error', ({ code, message }: NodeJS.ErrnoException) => {
  if (code === 'EPIPE') process.exit(outcome ?? EXIT.done);
  console.error(`freecell-game: Cannot write the output: ${code === 'ENOSPC' ? 'the disk is full' : message}.`);
  process.exit(EXIT.cannotWrite);
});

export function print(text: string): void {
  process.stdout.write(`${text}\n`);
}

/** Prints a command's final output, and sets its exit code. */
export function finish(exit: number, text?: string): void {
  outcome = exit;
  process.exitCode = exit;
  if (text !== undefined) print(text);
}
