/* A keen player, with tired eyes and Windows habits, who comes back every day. */
import { expect } from 'chai';
import { dailyDeal } from '../../dist/lib/engine.js';
import { LOSING_LINE, NINETEEN } from '../support/positions.js';
import {
  all,
  box,
  buttonOf,
  card,
  choose,
  click,
  fired,
  frame,
  input,
  keys,
  mount,
  notice,
  one,
  open,
  playAll,
  pointOn,
  press,
  remount,
  sleep,
  textOf,
  until,
  winGame,
} from '../support/table.js';

const rectOf = (node) => node.getBoundingClientRect();
const overlaps = (a, b) => a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;
const sized = async (width, height, options) => ready(await mount({ ...options, height }, box(`width:${width}px`)));

/** Waits for what follows the first card. */
const ready = (game) => until(() => one(game, '#K')).then(() => game);

describe('the table', () => {
  for (const [width, height, strip] of [
    [390, 844, 40],
    [820, 1180, 56],
  ]) {
    it(`spreads a fresh deal into strips of ${strip} px at ${width}×${height}, with no picture in them`, async () => {
      const game = await sized(width, height, { deal: 1 });
      expect(rectOf(card(game, 'KD')).top - rectOf(card(game, 'JD')).top).to.be.at.least(strip);
      expect(['JD', '6S'].map((name) => getComputedStyle(card(game, name).querySelector('.picture')).opacity)).to.eql([
        '0',
        '1',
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
    it(`keeps a notice off the cards, the slots above them and the status at ${width}×${height}`, async () => {
      for (const options of [{ position: NINETEEN }, { deal: 1 }]) {
        const game = await sized(width, height, { ...options, lang: 'uk' });
        if (options.deal) await playAll(game, LOSING_LINE);
        await game.hint();
        await frame().then(frame);
        const covered = all(game, '[data-card], [part=cell], [part=foundation], [part=status]').filter((node) =>
          overlaps(rectOf(node), rectOf(one(game, '.notice'))),
        );
        expect(covered.map(({ dataset }) => dataset.card ?? dataset.pile ?? 'status')).to.eql([]);
        buttonOf(game, 'Закрити').click();
        await until(() => !notice(game));
        game.parentNode.remove();
      }
    });
  }
});

describe('a pause', () => {
  const isCovered = (game) => getComputedStyle(card(game, '6S')).visibility === 'hidden';
  async function isTicking(game) {
    await game.updateComplete;
    const { elapsed } = game;
    await sleep(40);
    return game.elapsed > elapsed;
  }

  it('is set by the site, the clock and P, and stops the time and the keys', async () => {
    const game = await ready(await mount({ deal: 1 }));
    await playAll(game, ['2a']);
    game.toggleAttribute('paused', true);
    expect([await isTicking(game), isCovered(game)]).to.eql([false, true]);
    game.paused = false;
    expect([await isTicking(game), isCovered(game), game.hasAttribute('paused')]).to.eql([true, false, false]);
    one(game, '.board').focus();
    await keys('p', 'z', '1', '0');
    expect([game.paused, game.moveCount]).to.eql([true, 1]);
    await keys('p');
    await click(one(game, '[role=timer]'));
    expect(game.paused).to.equal(true);
    await click(one(game, '.cover'));
    expect(
      game.events
        .map(({ type }) => type)
        .slice(2)
        .join(' '),
    ).to.equal('pause resume pause resume pause resume');
  });

  it('of the clock alone comes with any dialog', async () => {
    const game = await mount({ deal: 1 });
    await playAll(game, ['2a']);
    await open(game, 'help');
    expect([await isTicking(game), game.paused]).to.eql([false, false]);
    await press(game, 'Close');
    expect(await isTicking(game)).to.equal(true);
  });
});

describe('a win', () => {
  it('is remembered, listed and offered again', async () => {
    const first = await mount({ deal: 617 });
    await winGame(first);
    const { moveCount, elapsed } = first;
    sessionStorage.clear();
    first.newGame(5);
    const game = await remount(first, { deal: 617 });
    await until(() => notice(game) === `Won before in ${moveCount} moves`);
    const date = new Date().toLocaleDateString('sv');
    expect(game.statistics).to.deep.include({
      played: 1,
      won: 1,
      deals: [{ deal: 617, moveCount, elapsed, date, assisted: false }],
    });
    game.newGame(5);
    await open(game, 'statistics');
    expect(textOf(game, 'dialog')).to.include('Deals 1–32,000 won: 1');
    await press(game, 'Deal #617');
    expect([game.deal, game.moveCount]).to.eql([617, 0]);
    game.cells = 3;
    expect(game.statistics.deals).to.eql([]);
  });

  it('says when it is a record, shows the solver’s count, and offers the next number', async () => {
    const game = await mount({ deal: 617 });
    const { moves } = await game.solve();
    await playAll(game, moves);
    await until(() => textOf(game, '.win').includes(`The solver found ${moves.length} moves`));
    expect(textOf(game, '.record')).to.equal('Record: moves and time');
    await press(game, 'Deal #618');
    expect([game.deal, fired(game, 'next-game').length]).to.eql([618, 1]);
    game.newGame(617);
    game.noHints = true;
    await playAll(game, moves.slice(0, 1));
    await sleep(1500);
    await playAll(game, moves.slice(1));
    expect([one(game, '.record'), /solver/.test(textOf(game, '.win')), game.won]).to.eql([null, false, true]);
  });

  it('keeps the chosen difficulty for the next game, and through a reload', async () => {
    const first = await mount({ deal: 1 });
    await open(first, 'newGame');
    await choose(first, 'Difficulty', 'Easy');
    await press(first, 'Random deal');
    await until(() => textOf(first, '[part=status]').includes('· Easy'));
    const game = await remount(first);
    await winGame(game);
    await press(game, 'Next game');
    await until(() => !game.won && textOf(game, '[part=status]').includes('· Easy'));
    await open(game, 'newGame');
    expect(all(game, 'select')[1].value).to.equal('Easy');
  });
});

it('the calendar plays a past day, labels it, ticks it and counts the streak', async () => {
  const game = await mount({ deal: 1 });
  const day = new Date();
  day.setDate(day.getDate() - 1);
  const name = day.toLocaleDateString('en', { dateStyle: 'long' });
  const show = async () => {
    await open(game, 'calendar');
    if (day.getMonth() !== new Date().getMonth()) await press(game, 'Previous month');
  };
  await show();
  await press(game, name);
  expect(game.deal).to.equal(dailyDeal(day.toLocaleDateString('sv')));
  expect(textOf(game, '[part=status]')).to.include(
    `Daily deal, ${day.toLocaleDateString('en', { day: 'numeric', month: 'short' })}`,
  );
  await winGame(game);
  await show();
  expect([Boolean(buttonOf(game, `${name}, won`)), textOf(game, 'dialog p')]).to.eql([true, 'Days won in a row: 1']);
});

it('a file saves everything and restores it, and a damaged one is refused', async () => {
  const first = await mount({ deal: 1 });
  await winGame(first);
  await open(first, 'backup');
  const { click: follow } = HTMLAnchorElement.prototype;
  const address = new Promise(
    (resolve) =>
      (HTMLAnchorElement.prototype.click = function () {
        resolve(this.href);
      }),
  );
  await press(first, 'Save to a file');
  HTMLAnchorElement.prototype.click = follow;
  const text = await (await fetch(await address)).text();
  const game = await remount(first, { deal: 2, 'storage-key': 'other' });
  await open(game, 'backup');
  const give = (contents) => {
    const field = Object.defineProperty(one(game, '[type=file]'), 'files', {
      value: [new File([contents], 'save.json')],
      configurable: true,
    });
    field.dispatchEvent(new Event('change'));
  };
  give(text.slice(0, -9));
  await until(() => textOf(game, '[role=alert]').includes('damaged'));
  give(text);
  await until(() => textOf(game, 'dialog [role=status]').includes('New wins: 1.'));
  expect(game.statistics.won).to.equal(1);
});

describe('as in Windows', () => {
  it('F2 deals, F3 asks for a number and F4 shows the statistics', async () => {
    const game = await ready(await mount({ deal: 1 }));
    one(game, '.board').focus();
    await keys('F2');
    expect(fired(game, 'deal')).to.have.length(2);
    await keys('F3');
    await until(() => game.shadowRoot.activeElement?.name === 'deal');
    await keys('7', 'Enter', 'F4');
    await until(() => textOf(game, 'dialog h2') === 'Statistics');
    expect(game.deal).to.equal(7);
  });

  it('a double click sends a card to a free cell', async () => {
    const game = await mount({ deal: 617, settings: { tap: 'pick' } });
    await input(['move', ...pointOn(card(game, 'QH'))], ['down'], ['up'], ['down'], ['up']);
    expect(game.position.cells[0]).to.equal('QH');
  });
});
