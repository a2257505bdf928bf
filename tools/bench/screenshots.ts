/* How well real screenshots are read. SCREENSHOTS names a folder of pictures, each with its true board in a `.txt`. */
import { readdirSync, readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { decode } from 'jpeg-js';
import { PNG } from 'pngjs';
import { type Card, DECK } from '../../src/core/cards.js';
import { parseBoard, type Position } from '../../src/games/freecell/engine/index.js';
import type { Picture } from '../../src/games/freecell/screenshot/index.js';
import { timed } from './builds.js';
import { heading, ms, quantile, row } from './figures.js';

type Reader = typeof import('../../src/games/freecell/screenshot/index.js');

const pictureIn = (file: string): Picture =>
  file.endsWith('.png') ? PNG.sync.read(readFileSync(file)) : decode(readFileSync(file), { useTArray: true });

/** The order of the cells does not count. */
function placeOf({ columns, cells }: Position, card: Card): string {
  const column = columns.findIndex((cards) => cards.includes(card));
  return column >= 0 ? `${column}:${columns[column].indexOf(card)}` : cells.includes(card) ? 'cell' : 'home';
}

export async function screenshots(): Promise<void> {
  const folder = process.env.SCREENSHOTS;
  if (!folder) throw new Error('Set SCREENSHOTS to a folder of pictures.');
  const { readScreenshot } = (await import(pathToFileURL('dist/lib/screenshot.js').href)) as Reader;
  heading(`The screenshots in ${folder}. A wrong card that was marked as doubtful has a question mark.`);
  const results = [];
  for (const name of readdirSync(folder).filter((each) => /\.(?:png|jpg)$/.test(each))) {
    const truth = parseBoard(readFileSync(`${folder}/${name.replace(/\w+$/, 'txt')}`, 'utf8'));
    const picture = pictureIn(`${folder}/${name}`);
    const [reading, time] = await timed(() => readScreenshot(picture).catch(() => undefined));
    const doubtful = reading?.doubtful ?? [];
    const wrong = DECK.filter((card) => reading && placeOf(reading.position, card) !== placeOf(truth, card));
    const list = wrong.map((card) => (doubtful.includes(card) ? `${card}?` : card)).join(' ');
    row(name, reading ? `${ms(time)}, ${doubtful.length} doubtful, ${wrong.length} wrong ${list}` : 'refused');
    results.push({ isRead: Boolean(reading), time, wrong, marked: wrong.filter((card) => doubtful.includes(card)) });
  }
  const read = results.filter(({ isRead }) => isRead);
  for (const most of [0, 3])
    row(`at most ${most} wrong`, `${read.filter(({ wrong }) => wrong.length <= most).length} of ${results.length}`);
  const [marked, wrong] = (['marked', 'wrong'] as const).map((kind) => read.flatMap((result) => result[kind]).length);
  row('wrong cards marked', `${marked} of ${wrong}`);
  const times = results.map(({ time }) => time);
  row('CPU time', `median ${ms(quantile(times, 0.5))}, worst ${ms(quantile(times, 1))}`);
}
