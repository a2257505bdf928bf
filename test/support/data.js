import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { it } from 'vitest';
import { IS_LONG } from './long.js';

const FOLDER = process.env.FREECELL_DATA;

/** A test against answers from elsewhere. It is among the long tests, and runs only where FREECELL_DATA names their folder. */
export const withData = it.runIf(IS_LONG && FOLDER);

export const readData = (name) => readFileSync(join(FOLDER, name), 'utf8');

export const jsonLines = (name) => readData(name).trim().split('\n').map(JSON.parse);

export const numbersIn = (name) => readData(name).match(/\d+/g).map(Number);

export const publishedSolutions = () =>
  readData('published-solutions.txt')
    .split(/^(?=#\d)/m)
    .map((text) => ({ number: Number(/\d+/.exec(text)[0]), text }));
