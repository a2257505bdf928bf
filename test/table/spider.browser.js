import { expect } from 'chai';
import {
  all,
  at,
  click,
  dialogTexts,
  drag,
  expectedColumns,
  fired,
  frame,
  input,
  keys,
  loadGame,
  mount,
  notice,
  one,
  pile,
  pointOn,
  press,
  remount,
  shownColumns,
  textOf,
  until,
} from '../support/table.js';

before(() => loadGame('spider'));

const spider = (attributes) => mount({ name: 'spider', ...attributes });
const lastTwo = (text) => `Completed: KS KS KS KH KH KH|${text}`.replaceAll('|', '\n');

it('is won by real drags and taps, as the last run leaves by itself', async () => {
  const game = await spider({
    board: lastTwo(
      ': <KH> KS QS JS TS 9S 8S 7S 6S 5S 4S|: 4H 3S 2S AS|: QH JH TH 9H 8H 7H 6H 5H|: 3H 2H AH|:|:|:|:|:|:',
    ),
  });
  expect([game.suits, at(game, '2-0').matches('.fixed'), at(game, '2-1').matches('.fixed')]).to.deep.equal([
    2,
    true,
    false,
  ]);
  await drag(at(game, '2-0'), pile(game, '5'));
  expect(notice(game)).to.contain('one suit');
  await click(at(game, '2-1'));
  expect([shownColumns(game), textOf(game, '[part=status]').includes('7 of 8')]).to.deep.equal([
    expectedColumns(game),
    true,
  ]);
  await drag(at(game, '3-0'), pile(game, '1'));
  await drag(at(game, '2-0'), pile(game, '1'));
  await click(at(game, '4-0'));
  expect(fired(game, 'win')[0]).to.include({ score: 696, suits: 2, moveCount: 4 });
});

it('deals one row for a double tap, takes it back face down, and says why it will not deal', async () => {
  const game = await spider({ deal: 1 });
  const next = at(game, 's-49');
  await input(['move', ...pointOn(pile(game, 's'), 30)], ['down'], ['up'], ['down'], ['up']);
  expect([game.moveCount, textOf(game, '[data-pile=s]'), next.dataset.at, next.dataset.card]).to.deep.equal([
    1,
    '4',
    '1-6',
    'QS',
  ]);
  await press(game, 'Undo');
  expect([all(game, '[data-card]').length, next.dataset.at]).to.deep.equal([10, 's-49']);

  game.board = lastTwo(
    'Stock: AS 2H 3H 4H 5H 6H 7H 8H 9H TH|: KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S|: KH QH JH AH|:|:|:|:|:|:|:|:',
  );
  await game.updateComplete;
  await click(pile(game, 's'));
  expect(notice(game)).to.contain('Fill every empty column');
});

it('deals again for a player who keeps tapping past a triple tap', async () => {
  const game = await spider({ deal: 1 });
  const tap = [['down'], ['up']];
  await input(['move', ...pointOn(pile(game, 's'), 30)], ...tap, ...tap, ...tap, ...tap);
  expect(game.moveCount).to.equal(2);
});

it('reaches the tenth column and the stock by keys, and a reload keeps the game', async () => {
  const game = await spider({ deal: 1 });
  one(game, '.board').focus();
  await keys('0', '5', 'd');
  await until(() => game.moveCount === 2);
  expect(fired(game, 'move').map(({ from, to, score }) => [from, to, score])).to.deep.equal([
    ['10', '5', 499],
    ['s', 'all', 498],
  ]);
  const { state } = game;
  expect((await remount(game, { name: 'spider' })).state).to.equal(state);
});

for (const [width, height] of [
  [360, 640],
  [640, 360],
]) {
  it(`fits a column of 30 cards at ${width}×${height}, with the face-down ones closest`, async () => {
    const game = await spider({ deal: 1, height });
    game.style.width = `${width}px`;
    const cards = [...game.position.columns.flat(), ...game.position.stock];
    const long = cards.splice(0, 30).map((name, depth) => (depth < 5 ? `<${name}>` : name));
    const rest = Array.from({ length: 9 }, (_, index) => cards.filter((_, turn) => turn % 9 === index));
    game.board = [long, ...rest].map((names) => `: ${names.join(' ')}`).join('\n');
    await frame();
    const boxes = long.map((_, depth) => at(game, `1-${depth}`).getBoundingClientRect());
    const strips = boxes.slice(1).map(({ top }, index) => top - boxes[index].top);
    expect(boxes.at(-1).bottom).to.be.at.most(one(game, '.board').getBoundingClientRect().bottom);
    expect(Math.min(...strips.slice(5))).to.be.above(Math.max(strips[0] * 3, width < height ? 12 : 8));
  });
}

it('keeps each card of a column on the one before, whatever its mix of runs', async () => {
  const game = await spider({ deal: 1, suits: 4, height: 640 });
  game.style.width = '360px';
  const columns = () => game.position.columns.map((cards, lane) => cards.map((_, depth) => `${lane + 1}-${depth}`));
  for (const move of (await game.solve()).moves.slice(0, -1)) {
    game.move(move);
    await game.updateComplete;
    const boxes = columns().map((places) => places.map((place) => at(game, place).getBoundingClientRect()));
    const parted = boxes.filter((column) => column.slice(1).some(({ top }, above) => top > column[above].bottom - 2));
    expect(parted.length, `after move ${game.moveCount}`).to.equal(0);
  }
});

it('shows the progress of a long search, which can be cancelled and does not block play', async () => {
  const game = await spider({ deal: 14934, suits: 4 });
  const hint = game.hint();
  await until(() => /positions so far/.test(notice(game)));
  await press(game, 'Cancel');
  expect(await hint).to.deep.equal({ move: null, status: 'cancelled' });
  const check = game.check();
  await click(pile(game, 's'));
  expect([await check, game.moveCount]).to.deep.equal(['cancelled', 1]);
});

it('opens each dialog with all of its texts', async () => {
  const game = await spider({ deal: 1, suits: 2 });
  for (const [name, text] of await dialogTexts(game)) {
    expect(text, name).not.to.match(/\b(?!iPhone)[a-z]+[A-Z]\w+|\{|undefined/);
  }
});

it('shows the whole card that a drag uncovers', async () => {
  const game = await spider({ deal: 1 });
  game.move({ from: '10', to: '5', count: 1 });
  await game.updateComplete;
  const [x, y] = pointOn(at(game, '5-5'));
  await input(['move', x, y], ['down'], ['move', x + 60, y + 90]);
  await until(() => getComputedStyle(at(game, '5-4').querySelector('.picture')).opacity === '1');
  await input(['move', x, y], ['up']);
  expect(game.moveCount).to.equal(1);
});
