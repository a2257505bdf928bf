import { readFileSync } from 'node:fs';

/** The first code block under a heading of a doc. */
export function example(file, heading) {
  const [, section] = readFileSync(`docs/${file}`, 'utf8').split(new RegExp(`^#+ ${heading}$`, 'm'));
  return /```\w+\n([^]+?)```/.exec(section)[1];
}
