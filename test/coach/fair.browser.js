import { expect } from 'chai';
import { click, fired, loadGame, mount, one, pile, press, textOf, until } from '../support/table.js';

before(() => Promise.all([loadGame('klondike'), loadGame('spider')]));

const klondike = (options) => mount({ name: 'klondike', ...options });

it('the first winning hint says that it peeks, and offers fair ones, which a tap plays', async () => {
  const game = await klondike({ deal: 1 });
  expect((await game.hint()).status).to.equal('winnable');
  await until(() => textOf(game, '[part=notice]').includes('peeks'));
  await press(game, 'Hint');
  await until(() => fired(game, 'hint')[1]);
  await press(game, 'Don’t peek');
  const { move, status } = await until(() => fired(game, 'hint')[2]);
  await until(() => textOf(game, '[part=notice]').includes('sees the stock'));
  expect([status, textOf(game, '[part=notice]').includes('peeks')]).to.eql(['unknown', false]);
  await click(move.from === 's' ? pile(game, 's') : one(game, '.hinted'));
  expect(fired(game, 'move')[0]).to.include(move);
  expect((await game.hint()).status).to.equal('unknown');
  await game.updateComplete;
  expect(textOf(game, '[part=notice]')).not.to.include('sees the stock');
});

it('where fair hints end, the player is offered a fresh start', async () => {
  const game = await mount({ name: 'spider', deal: 5, suits: 4, defaults: '{"hints":"fair","motion":"off"}' });
  for (let { move } = await game.hint(); move; { move } = await game.hint()) game.move(move);
  await until(() => textOf(game, '[part=notice]').includes('No move leads'));
  await press(game, 'Restart');
  expect(game.moveCount).to.equal(0);
});
