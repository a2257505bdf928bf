/* The reader was not trained on pictures of our own game, so that serves as one more app. */
import { readFileSync } from 'node:fs';
import { decode } from 'jpeg-js';
import { PNG } from 'pngjs';
import { expect, it } from 'vitest';
import { deal, formatBoard, FreecellError, play as playMove } from '../../dist/lib/engine.js';
import { readScreenshot } from '../../dist/lib/screenshot.js';
import { solve } from '../../dist/lib/solver.js';
import { slow } from '../support/long.js';
import { DESKTOP, usePages, waitFor } from '../support/pages.js';
import { NINETEEN } from '../support/positions.js';

const { visit } = usePages();

const PHONE = { width: 360, height: 560, deviceScaleFactor: 3 };
const SIDEWAYS = { width: 640, height: 300, deviceScaleFactor: 2 };
/** Above the deals that the reader can recognise, so that it has to read every card. */
const UNKNOWN_DEAL = 500_000_001;

/** The position after a share of a deal's solution. */
async function partWay(number, share) {
  const { moves } = await solve(deal(number));
  return moves
    .slice(0, Math.floor(share * moves.length))
    .reduce((position, move) => playMove(position, move), deal(number));
}

async function open(viewport, { name = 'freecell', position, settings, before } = {}) {
  const html = `<body style="margin:0"><script src="/files/${name}-game.js"></script>
    <${name}-game id="game" style="height:100vh" ${position ? `board="${formatBoard(position)}"` : 'deal="1"'}
      defaults='${JSON.stringify({ motion: 'off', ...settings })}'></${name}-game>`;
  const page = await visit(`/page?${new URLSearchParams({ html })}`, { viewport, before });
  await waitFor(page, '#figure-KH');
  return page;
}

const fileOf = async (...how) => Buffer.from(await (await open(...how)).screenshot({ optimizeForSpeed: true }));
const pictureOf = async (...how) => PNG.sync.read(await fileOf(...how));
const withSortedCells = (position) => ({ ...position, cells: [...position.cells].sort() });

async function expectToRead(position, viewport, settings) {
  const reading = await readScreenshot(await pictureOf(viewport, { position, settings }));
  expect(formatBoard(withSortedCells(reading.position))).toBe(formatBoard(withSortedCells(position)));
  return reading;
}

it.each([
  ['a fresh deal on a desktop', 0, DESKTOP],
  ['the middle of a game on a phone', 0.5, PHONE],
  ['cells at the side, in four colours', 0.3, SIDEWAYS, { fourColour: true }],
  ['an endgame in large print, mirrored', 0.85, PHONE, { largePrint: true, leftHanded: true }],
  ['a picture that is shrunk first', 0.6, { ...DESKTOP, deviceScaleFactor: 2.5 }, { table: 'wine' }],
])('reads %s', async (_, share, viewport, settings) => {
  const { doubtful } = await expectToRead(await partWay(UNKNOWN_DEAL, share), viewport, settings);
  expect(doubtful.length).toBeLessThanOrEqual(4);
});

it('reads a column of nineteen cards', () => expectToRead(NINETEEN, DESKTOP));

slow.each(Array.from({ length: 30 }, (_, index) => index))(
  'reads game %i, at some point and in some look',
  async (index) => {
    const settings = { fourColour: index % 4 === 1, leftHanded: index % 2 === 1 };
    await expectToRead(
      await partWay(UNKNOWN_DEAL + index, (index % 10) / 10),
      [DESKTOP, PHONE, SIDEWAYS][index % 3],
      settings,
    );
  },
);

// In large print a last card's suit is farther from its rank than the network sees, so only its colour is sure.
slow.each([2, 7, 12, 17, 22, 27])('in large print, marks every card of game %i that it misplaces', async (index) => {
  const position = await partWay(UNKNOWN_DEAL + index, (index % 10) / 10);
  const settings = { largePrint: true, leftHanded: index % 2 === 1 };
  const reading = await readScreenshot(await pictureOf([DESKTOP, PHONE, SIDEWAYS][index % 3], { position, settings }));
  const misplaced = reading.position.columns.flatMap((cards, column) =>
    cards.filter((card, depth) => card !== position.columns[column][depth]),
  );
  expect(reading.position.columns.map(({ length }) => length)).toEqual(position.columns.map(({ length }) => length));
  expect(reading.doubtful).toEqual(expect.arrayContaining(misplaced));
});

/** Paints the top of a card white, from `from` of its width to its right edge. */
async function withBlot(position, cards, from) {
  const page = await open(DESKTOP, { position });
  const picture = PNG.sync.read(Buffer.from(await page.screenshot()));
  for (const card of cards) {
    const { x, y, width } = await (await page.$(`pierce/[data-card="${card}"]`)).boundingBox();
    for (let row = Math.round(y + 2); row < y + 0.36 * width; row++)
      picture.data.fill(255, ...[from * width, width - 3].map((at) => 4 * (row * picture.width + Math.round(x + at))));
  }
  return picture;
}

const coveredTwins = ({ columns }) => {
  const covered = columns.flatMap((cards) => cards.slice(1, -1));
  const club = covered.find((card) => /[3-9]C/.test(card) && covered.includes(`${card[0]}S`));
  return [club, `${club[0]}S`];
};

it('doubts two cards whose suits cannot be seen, unless a Windows deal tells them', async () => {
  const twins = coveredTwins(deal(UNKNOWN_DEAL));
  expect((await readScreenshot(await withBlot(deal(UNKNOWN_DEAL), twins, 0.3))).doubtful).toEqual(twins);
  const known = deal(2_000_000);
  expect(await readScreenshot(await withBlot(known, coveredTwins(known), 0.3))).toEqual({
    position: known,
    doubtful: [],
  });
});

it('finds an ace that shows no rank by the gap that it leaves, and doubts it', async () => {
  const position = deal(UNKNOWN_DEAL);
  const ace = position.columns.flatMap((cards) => cards.slice(1, -1)).find((card) => card[0] === 'A');
  const reading = await readScreenshot(await withBlot(position, [ace], 0.03));
  expect([reading.position, reading.doubtful]).toEqual([position, [ace]]);
});

const refusalOf = (picture) => readScreenshot(picture).catch((error) => error instanceof FreecellError && error.code);
const filled = (width, height, byteAt) => ({ width, height, data: new Uint8Array(width * height * 4).map(byteAt) });

it('finds no board in another game, in stripes, or in next to nothing', async () => {
  const others = [await pictureOf(DESKTOP, { name: 'klondike' }), await pictureOf(DESKTOP, { name: 'spider' })];
  const stripes = filled(800, 400, (_, at) => (at % 400 < 320 ? 255 : 0));
  const thin = [filled(1, 1, () => 255), filled(3000, 5, () => 9), filled(5, 3000, () => 9)];
  const inPlay = ['klondike', 'spider'].map((name) => decode(readFileSync(`dist/demo/${name}.jpg`)));
  for (const picture of [...others, ...inPlay, stripes, ...thin]) expect(await refusalOf(picture)).toBe('no-board');
});

it('refuses a picture of over 40 megapixels by its size alone, and data that does not fit its size', async () => {
  expect(await refusalOf({ width: 8000, height: 5001 })).toBe('too-large');
  for (const picture of [
    {},
    { width: 2, height: 2, data: new Uint8Array(12) },
    { width: 1, height: 1, data: [0, 0, 0, 0] },
  ])
    expect(await refusalOf(picture)).toBe('bad-picture');
});

it('stops when its signal aborts', async () => {
  const reading = readScreenshot(
    filled(800, 400, () => 0),
    { signal: AbortSignal.abort('enough') },
  );
  await expect(reading).rejects.toBe('enough');
});

const drop = (page, bytes) =>
  page.evaluate(async (base64) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], 'picture.png'));
    document.getElementById('game').dispatchEvent(new DragEvent('drop', { dataTransfer }));
  }, bytes.toString('base64'));
const waitForText = (page, text) =>
  page.waitForFunction((words) => document.getElementById('game').shadowRoot.textContent.includes(words), {}, text);

it('in the editor, says what is wrong with a file, and shows a dropped picture beside its board before solving it', async () => {
  const position = await partWay(UNKNOWN_DEAL, 0.5);
  const file = await fileOf(PHONE, { position });
  const huge = Buffer.from(file);
  huge.writeUInt32BE(100_000, 16);
  const page = await open({ ...PHONE, deviceScaleFactor: 1 });
  await page.evaluate('game.openDialog("solve")');
  expect(page.requests.join()).not.toContain('screenshot');
  await drop(page, Buffer.from('only words'));
  await waitForText(page, 'not a picture');
  await drop(page, huge);
  await waitForText(page, '40 megapixels');
  await drop(page, file);
  await waitFor(page, '.beside canvas');
  const inPlay = [...position.columns.flat(), ...position.cells.filter(Boolean)];
  expect([(await page.$$('pierce/.draft button:not(.head)')).length, await page.$('pierce/.answer')]).toEqual([
    inPlay.length,
    null,
  ]);
  // The second press of this double tap falls where Another board appears.
  await page.click('pierce/.entry .main', { count: 2, delay: 60, offset: { x: 20, y: 20 } });
  await waitForText(page, 'can still be won');
  expect(page.requests.filter((url) => !/\/(files|page|watch)\b/.test(url))).toEqual([]);
});
