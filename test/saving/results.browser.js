import { expect } from 'chai';
import { dailyDeal } from '../../dist/lib/engine.js';
import {
  buttonOf,
  choose,
  chosen,
  fired,
  mount,
  notice,
  one,
  open,
  playAll,
  press,
  remount,
  textOf,
  until,
  winGame,
} from '../support/table.js';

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
    await until(() => one(game, '.timeline'));
    await press(game, 'Restart');
    expect([game.deal, game.moveCount]).to.eql([617, 0]);
    game.cells = 3;
    expect(game.statistics.deals).to.eql([]);
  });

  it('says when it is a record, shows the solver’s count, and offers the next number', async () => {
    const game = await mount({ deal: 617 });
    const { moves } = await game.solve();
    await playAll(game, moves);
    await until(() => textOf(game, '.win').includes(`Par: ${moves.length} moves`));
    expect(textOf(game, '.record')).to.equal('Record: moves and time');
    await press(game, 'Deal #618');
    expect([game.deal, fired(game, 'next-game').length]).to.eql([618, 1]);
    game.newGame(617);
    game.noHints = true;
    await playAll(game, moves.slice(0, 1));
    clock.jump(5000);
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
    expect(chosen(game)).to.include('Easy');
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
