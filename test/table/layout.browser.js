import { expect } from 'chai';
import { deal } from '../../dist/lib/engine.js';
import { LOSING_LINE, NINETEEN } from '../support/positions.js';
import {
  all,
  box,
  buttonOf,
  card,
  frame,
  mount,
  notice,
  one,
  open,
  pile,
  playAll,
  pointOn,
  seenPosition,
  until,
  winGame,
} from '../support/table.js';

const SIZES = [
  [300, 520],
  [304, 552],
  [344, 624],
  [640, 290],
  [828, 374],
  [752, 800],
  [1904, 1064],
];
const DIALOGS = ['newGame', 'menu', 'settings', 'statistics', 'calendar', 'backup', 'find', 'share', 'ownGame', 'help'];

const rectOf = (node) => node.getBoundingClientRect();

function isInside(inner, outer) {
  const [a, b] = [rectOf(inner), rectOf(outer)];
  return a.left >= b.left - 1 && a.top >= b.top - 1 && a.right <= b.right + 1 && a.bottom <= b.bottom + 1;
}

for (const [width, height] of SIZES) {
  it(`at ${width}×${height} all fits, tools are 44 px, and a column of 19 shows every suit`, async () => {
    const game = await mount({ position: NINETEEN, height, lang: 'uk' }, box(`width:${width}px`));
    expect(seenPosition(game)).to.eql(NINETEEN);
    expect(all(game, '[data-card], [data-pile]').filter((node) => !isInside(node, one(game, '[part=board]')))).to.eql(
      [],
    );
    for (const tool of all(game, '[part=toolbar] button').filter(({ offsetWidth }) => offsetWidth)) {
      expect(Math.min(tool.offsetWidth, tool.offsetHeight)).to.be.at.least(44);
      expect(isInside(tool, game) && tool.scrollWidth <= tool.clientWidth).to.equal(true);
    }
    const [below, above] = NINETEEN.columns[0].map((name) => card(game, name));
    const suit = rectOf(below.querySelector('.index'));
    expect(suit.height).to.be.at.least(height < 300 ? 9 : 10);
    expect(suit.bottom).to.be.at.most(rectOf(above).top + suit.height / 5);
    for (const name of DIALOGS) {
      await open(game, name);
      const body = one(game, 'dialog .body');
      expect(isInside(one(game, 'dialog'), game) && body.scrollWidth <= body.clientWidth, name).to.equal(true);
    }
  });
}

it('without a height it fits the screen, and the height never changes during play', async () => {
  const game = await mount({ deal: 1 });
  game.style.height = '';
  const { height } = rectOf(game);
  expect(height).to.be.within(400, innerHeight);
  await game.hint();
  await winGame(game);
  await open(game, 'help');
  expect(rectOf(game).height).to.equal(height);
});

it('the board keeps its size through a notice, a verdict and a win, on a phone too', async () => {
  const game = await mount({ deal: 1, settings: { liveVerdict: true } }, box('width:340px'));
  const size = () => rectOf(one(game, '[part=board]')).height;
  const before = size();
  await game.hint();
  await until(() => one(game, '.verdict'));
  expect(size()).to.equal(before);
  await winGame(game);
  expect(size()).to.equal(before);
});

it('mounted out of sight, it is right in its first frame', async () => {
  const details = box('--freecell-duration:1s').appendChild(document.createElement('details'));
  const hidden = box('display:none;--freecell-duration:1s');
  const games = [await mount({ deal: 3 }, details), await mount({ deal: 3 }, hidden)];
  details.open = true;
  hidden.style.display = '';
  await frame();
  expect(games.map(seenPosition)).to.eql([deal(3), deal(3)]);
});

it('the page’s text styles and root font size change nothing', async () => {
  const shape = (game) =>
    all(game, '[part], [part] span, text').map((node) => [rectOf(node).width, rectOf(node).height].map(Math.round));
  const plain = shape(await mount({ deal: 1 }));
  document.documentElement.style.fontSize = '40px';
  const loud =
    'font:italic 900 30px/3 serif;letter-spacing:4px;word-spacing:9px;text-transform:uppercase;text-indent:3em;white-space:pre';
  const styled = shape(await mount({ deal: 1 }, box(loud)));
  document.documentElement.style.fontSize = '';
  expect(styled).to.eql(plain);
});

it('four colours make a warm family and a cool one', async () => {
  const game = await mount({ deal: 1, settings: { fourColour: true } });
  const colours = [...'HDCS'].map((suit) => getComputedStyle(card(game, `A${suit}`).querySelector('svg')).color);
  const isWarm = (colour) => {
    const [red, , blue] = colour.match(/\d+/g).map(Number);
    return red > blue;
  };
  expect([new Set(colours).size, ...colours.map(isWarm)]).to.eql([4, true, true, false, false]);
});

it('cells and foundations swap sides', async () => {
  const game = await mount({ deal: 1, settings: { leftHanded: true, markNext: true } });
  await playAll(game, ['1a']);
  expect(pointOn(pile(game, 'a'))[0]).to.be.above(pointOn(pile(game, 'h'))[0]);
  expect(seenPosition(game)).to.eql(game.position);
  expect(
    all(game, '.next')
      .map(({ dataset }) => dataset.card)
      .sort(),
  ).to.eql(['AC', 'AD', 'AH', 'AS']);
});
const overlaps = (a, b) => a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;
const sized = (width, height, options) => mount({ ...options, height }, box(`width:${width}px`));

describe('the table', () => {
  for (const [width, height, strip] of [
    [390, 844, 40],
    [820, 1180, 56],
  ]) {
    it(`spreads a fresh deal into strips of ${strip} px at ${width}×${height}, with no picture in them`, async () => {
      const game = await sized(width, height, { deal: 1 });
      expect(rectOf(card(game, 'KD')).top - rectOf(card(game, 'JD')).top).to.be.at.least(strip);
      expect(['JD', '6S'].map((name) => rectOf(card(game, name).querySelector('.picture')).height > 0)).to.eql([
        false,
        true,
      ]);
      expect(parseFloat(getComputedStyle(one(game, '.tool')).fontSize)).to.be.above(width > 500 ? 15 : 13);
    });
  }

  it('has a large print deck, with a bigger rank and no picture', async () => {
    const rankOf = (game) => rectOf(card(game, '6S').querySelector('.rank')).height;
    const usual = rankOf(await sized(800, 560, { deal: 1 }));
    const game = await sized(800, 560, { deal: 1, settings: { largePrint: true } });
    expect([rankOf(game) > usual * 1.8, getComputedStyle(card(game, '6S').querySelector('.picture')).display]).to.eql([
      true,
      'none',
    ]);
  });

  for (const [width, height] of [
    [360, 640],
    [640, 360],
    [844, 390],
    [1000, 700],
  ]) {
    it(`moves no card for a notice, and covers none, at ${width}×${height}`, async () => {
      for (const options of [{ position: NINETEEN }, { deal: 1 }]) {
        const game = await sized(width, height, { ...options, lang: 'uk' });
        if (options.deal) await playAll(game, LOSING_LINE);
        const places = () => all(game, '[data-card]').map((node) => rectOf(node).top);
        const before = places();
        await game.hint();
        await frame().then(frame);
        const isOverBoard = overlaps(rectOf(one(game, '.board')), rectOf(one(game, '.notice')));
        expect([isOverBoard, places()]).to.eql([false, before]);
        buttonOf(game, 'Закрити').click();
        await until(() => !notice(game));
        game.parentNode.remove();
      }
    });
  }
});

it('the win panel leaves the foundations in view on a phone held sideways', async () => {
  const game = await sized(640, 360, { deal: 1 });
  await winGame(game);
  const covered = all(game, '[part=foundation]').filter((slot) => overlaps(rectOf(slot), rectOf(one(game, '.win'))));
  expect(covered).to.eql([]);
});
