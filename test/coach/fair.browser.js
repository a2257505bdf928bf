import { expect } from 'chai';
import { SPIDER_DEAD_END, SPIDER_UNSETTLED } from '../support/states.js';
import { click, fired, loadGame, mount, one, pile, press, textOf, until } from '../support/table.js';

before(() => Promise.all([loadGame('klondike'), loadGame('spider')]));

const klondike = (options) => mount({ name: 'klondike', ...options });

it('the first winning hint says that it peeks, and offers fair ones, which a tap plays', async () => {
  const game = await klondike({ deal: 1 });
  expect((await game.hint()).status).to.equal('winnable');
  await until(() => textOf(game, '[part=notice]').includes('knows the face-down'));
  await press(game, 'Hint');
  await until(() => fired(game, 'hint')[1]);
  await press(game, 'Hints without them');
  const { move, status } = await until(() => fired(game, 'hint')[2]);
  await until(() => textOf(game, '[part=notice]').includes('sees the stock'));
  expect([status, textOf(game, '[part=notice]').includes('knows the face-down')]).to.eql(['unknown', false]);
  await click(move.from === 's' ? pile(game, 's') : one(game, '.hinted'));
  expect(fired(game, 'move')[0]).to.include(move);
  expect((await game.hint()).status).to.equal('unknown');
  await game.updateComplete;
  expect(textOf(game, '[part=notice]')).not.to.include('sees the stock');
});

it('where hints are fair, each press of Hint shows the next good move', async () => {
  const game = await mount({ name: 'spider', deal: 1, settings: { hints: 'fair' } });
  for (const count of [1, 2]) {
    await press(game, 'Hint');
    await until(() => fired(game, 'hint').length === count);
  }
  const [first, second] = fired(game, 'hint').map(({ move }) => move);
  expect(second).not.to.eql(first);
  expect(game.move(second)).to.equal(true);
});

it('a winning hint that finds no win says that it is not sure, at each move', async () => {
  const game = await mount({ name: 'spider', defaults: '{"motion":"off"}' });
  game.state = SPIDER_UNSETTLED;
  for (let hints = 0; hints < 2; hints++) {
    const { move, status } = await game.hint();
    expect(status).to.equal('unknown');
    await until(() => textOf(game, '[part=notice]').includes('Not sure that this wins'));
    game.move(move);
  }
});

it('a dead end that takes a long search is announced, with a fresh start', async () => {
  const game = await mount({ name: 'spider', defaults: '{"motion":"off"}' });
  game.state = SPIDER_DEAD_END;
  await until(() => textOf(game, '[part=notice]').includes('No move can save this game'));
  await press(game, 'New game');
  await press(game, 'Restart');
  expect(game.moveCount).to.equal(0);
});
