import { expect } from 'chai';
import { all, click, mount, one, open, press, remount, textOf, until } from '../support/table.js';

const tap = (game, name) => click(one(game, `.pack-of-cards [aria-label="${name}"]`));

it('five taps find a Windows deal, a draft outlasts a reload, and the answer is a list', async () => {
  let game = await mount({ deal: 5 });
  await open(game, 'menu');
  await press(game, 'Solve a game');
  await until(() => one(game, '.draft'));
  for (const name of ['jack of diamonds', 'two of diamonds', 'nine of spades']) await tap(game, name);
  await click(one(game, '.draft [aria-label="nine of spades"]'));
  await tap(game, 'nine of hearts');
  game = await remount(game, { deal: 5 });
  await open(game, 'solve');
  for (const name of ['jack of clubs', 'five of diamonds']) await tap(game, name);
  await press(game, 'Clear');
  await press(game, 'Undo');
  await press(game, 'Fill in deal #1');
  await press(game, 'Solve');
  await until(() => one(game, '.answer'));
  expect(textOf(game, '.answer li')).to.match(/Column \d →/);
  expect([all(game, '.answer li').length > 30, game.deal, game.moveCount]).to.eql([true, 5, 0]);
});

it('there is no editor without hints, or in a contest', async () => {
  for (const attributes of [{ 'no-hints': '' }, { locked: 'deal' }]) {
    const game = await mount({ deal: 1, ...attributes });
    await open(game, 'solve');
    expect(one(game, 'dialog')).to.equal(null);
  }
});
