import { expect } from 'chai';
import { dailyDeal, deal, formatBoard } from '../../dist/lib/engine.js';
import { formatBoard as klondikeBoard, deal as klondikeDeal } from '../../dist/lib/klondike/engine.js';
import { CAPACITY } from '../support/positions.js';
import {
  all,
  choose,
  chosen,
  click,
  loadGame,
  mount,
  notice,
  one,
  open,
  press,
  textOf,
  until,
  winGame,
} from '../support/table.js';

before(() => Promise.all(['klondike', 'spider'].map(loadGame)));

async function newGameWith(game, cells, button) {
  await open(game, 'newGame');
  await choose(game, 'Free cells', cells);
  await press(game, button);
}

it('a player who wins with two suits comes back to two suits, named on the table and in the calendar', async () => {
  const first = await mount({ name: 'spider', deal: 'daily', suits: 2 });
  await winGame(first);
  first.remove();
  sessionStorage.clear();
  const game = await mount({ name: 'spider' });
  await open(game, 'calendar');
  expect([game.suits, game.won, chosen(game)[0], all(game, '.days .main').length]).to.eql([2, false, '2', 1]);
  expect(textOf(game, '[part=status]')).to.include('Suits: 2');
});

it('New game takes the chosen variant to the calendar, the daily deal and a board that is played again', async () => {
  const game = await mount({ board: formatBoard(deal(1)) });
  await newGameWith(game, '3', 'Restart');
  expect(game.position).to.eql(deal(1, { cells: 3 }));
  await newGameWith(game, '2', 'Daily deal');
  expect([game.deal, game.cells]).to.eql([dailyDeal(new Date().toLocaleDateString('sv')), 2]);
  await newGameWith(game, '1', 'Calendar');
  await click(await until(() => one(game, '[aria-current]')));
  expect(game.cells).to.equal(1);
});

it('a board that does not fit the chosen variant is refused in words', async () => {
  const game = await mount({ position: CAPACITY });
  await newGameWith(game, '2', 'Restart');
  expect([textOf(game, '[role=alert]'), game.cells]).to.eql([
    'The cells hold 3 cards, more than this game has room for.',
    4,
  ]);
});

it('the next number says so if it is lost with two cells', async () => {
  const game = await mount({ deal: 57232, cells: 2 });
  await winGame(game);
  await press(game, 'Deal #57233');
  await until(() => notice(game) === 'This deal itself cannot be won.');
  await press(game, 'Next game');
  await until(() => game.deal !== 57233);
});

it('a board’s own variant outranks the element’s', async () => {
  const game = await mount({ name: 'klondike', draw: 3, board: klondikeBoard(klondikeDeal(1)) });
  expect(game.draw).to.equal(1);
});
