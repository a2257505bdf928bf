import { expect } from 'chai';
import { click, fired, loadGame, mount, one, pile, press, textOf, until } from '../support/table.js';

before(() => loadGame('klondike'));

const klondike = (options) => mount({ name: 'klondike', ...options });

it('the first winning hint says that it peeks, and offers fair ones, which a tap plays', async () => {
  const game = await klondike({ deal: 1 });
  expect((await game.hint()).status).to.equal('winnable');
  await until(() => textOf(game, '[part=notice]').includes('peeks'));
  await press(game, 'Don’t peek');
  const { move, status } = await until(() => fired(game, 'hint')[1]);
  expect([status, textOf(game, '[part=notice]').includes('peeks')]).to.eql(['unknown', false]);
  await click(move.from === 's' ? pile(game, 's') : one(game, '.hinted'));
  expect(fired(game, 'move')[0]).to.include(move);
  expect((await game.hint()).status).to.equal('unknown');
});
