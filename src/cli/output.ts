import { EXIT } from './report.js';

/** The exit code that the command has come to, once it has. */
let outcome: number | undefined;

/** A reader such as `head` may close the pipe early, which is no fault and changes no result. */
process.stdout.on('error', ({ code, message }: NodeJS.ErrnoException) => {
  if (code === 'EPIPE') process.exit(outcome ?? EXIT.done);
  console.error(`freecell-game: Cannot write the output: ${code === 'ENOSPC' ? 'the disk is full' : message}.`);
  process.exit(EXIT.cannotWrite);
});

export function print(text: string): void {
  process.stdout.write(`${text}\n`);
}

/** Prints a command's last words, and sets its exit code. */
export function finish(exit: number, text?: string): void {
  outcome = exit;
  process.exitCode = exit;
  if (text !== undefined) print(text);
}
