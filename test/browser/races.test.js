import { expect } from 'chai';
import { move } from '../support/positions.js';
import { box, choose, click, fired, keys, mount, one, open, playAll, until } from '../support/table.js';

it('nothing can be played, hinted or saved while the first deal is being found', async () => {
  const game = Object.assign(document.createElement('freecell-game'), { cells: 1 });
  box().append(game);
  expect([game.move(move('1a')), (await game.hint()).status, localStorage.length]).to.eql([false, 'cancelled', 0]);
  game.cells = 2;
  await game.updateComplete;
  expect([game.cells, (await game.solve({ goal: 'first' })).status]).to.eql([2, 'solved']);
});

it('a new game that is being found survives a move, and a move in the page', async () => {
  const game = await mount({ deal: 1, cells: 2 });
  game.newGame();
  game.move(move('1a'));
  box().append(game);
  await game.updateComplete;
  expect([game.moveCount, fired(game, 'deal').length]).to.eql([0, 2]);
});

it('a hint in a second tab does not split the game', async () => {
  const first = await mount({ deal: 1 });
  await playAll(first, ['1a']);
  await (await mount({ deal: 1 })).hint();
  await playAll(first, ['2b']);
  expect(Object.keys(localStorage).filter((key) => key.includes(':game:'))).to.have.length(1);
  expect(JSON.parse(localStorage['freecell-game:statistics:4']).played).to.equal(1);
});

it('the site’s cells apply again after the player chose others', async () => {
  const game = await mount({ deal: 1, cells: 4 });
  await open(game, 'newGame');
  await choose(game, 'Free cells', '2');
  one(game, 'input').value = '5';
  one(game, 'form').requestSubmit();
  expect(game.cells).to.equal(2);
  game.cells = 4;
  expect([game.deal, game.cells]).to.eql([5, 4]);
});

it('the focus returns to the site’s own button', async () => {
  const holder = box();
  const button = holder.appendChild(Object.assign(document.createElement('button'), { textContent: 'More' }));
  const game = await mount({ deal: 1, 'no-toolbar': '' }, holder);
  button.addEventListener('click', () => game.openDialog('menu'));
  await click(button);
  await until(() => one(game, 'dialog'));
  await keys('Escape');
  expect(document.activeElement).to.equal(button);
});
