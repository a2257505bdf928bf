import { expect } from 'chai';
import {
  all,
  at,
  buttonOf,
  card,
  click,
  dialogTexts,
  drag,
  expectedColumns,
  fired,
  input,
  keys,
  loadGame,
  mount,
  notice,
  one,
  open,
  pile,
  playAll,
  pointOn,
  press,
  remount,
  shownColumns,
  textOf,
  until,
  winGame,
} from '../support/table.js';

before(() => loadGame('klondike'));

const klondike = (attributes) => mount({ name: 'klondike', ...attributes });
const board = (text) => text.replaceAll('|', '\n');
const STOCK = { from: 's', to: 'w', count: 1 };

it('is won by real drags and taps, and finishes itself; one Undo takes the finish back', async () => {
  const game = await klondike({
    board: board('Foundations: TC TD TH TS|Stock: KD QS|: <JC> <JD> JH|: <KC> QD|: KS|: <QC> JS|: KH|: QH|:'),
  });
  await drag(card(game, 'QD'), pile(game, '3'));
  await click(card(game, 'JH'));
  await click(pile(game, 's'));
  await drag(card(game, 'KD'), pile(game, '7'));
  await drag(card(game, 'JH'), pile(game, '4'));
  expect(notice(game)).to.contain('other colour');
  await drag(card(game, 'JS'), pile(game, '3'));
  expect(shownColumns(game)).to.deep.equal(expectedColumns(game));
  const before = game.state;
  await drag(card(game, 'JD'), pile(game, 'h'));
  await until(() => game.won);
  expect(fired(game, 'win')).to.have.length(1);
  expect(fired(game, 'win')[0]).to.include({ score: game.score, draw: 1 });
  expect(fired(game, 'move').at(-1)).to.include({ source: 'auto', score: game.score });
  await press(game, 'Undo');
  clock.jump(5000);
  await game.updateComplete;
  expect([game.state, at(game, '1-0').dataset.card]).to.deep.equal([before, undefined]);
  await press(game, 'Redo');
  expect(game.won).to.equal(true);
});

it('counts every quick tap on the stock, fans three cards, and shows that the waste can be turned over', async () => {
  const game = await klondike({ deal: 1, draw: 3 });
  game.style.setProperty('--freecell-duration', '200ms');
  const taps = (count) =>
    input(
      ['move', ...pointOn(pile(game, 's'), 30)],
      ...Array(count)
        .fill([['down'], ['up']])
        .flat(),
    );
  await taps(8);
  expect([game.moveCount, Boolean(one(game, '[data-pile=s] svg'))]).to.deep.equal([8, true]);
  await taps(2);
  const leftOf = (place) => at(game, place)?.getBoundingClientRect().left;
  await until(() => leftOf('w-1') - leftOf('w-0') > 20 && leftOf('w-2') - leftOf('w-1') > 20);
  expect(textOf(game, '[data-pile=s]')).to.equal('21');
});

it('names no face-down card, in the page or in a hint', async () => {
  const game = await klondike({ deal: 1 });
  await game.hint();
  await playAll(game, [{ from: '6', to: 'h', count: 1 }, STOCK]);
  game.undo();
  game.undo();
  await game.hint();
  await game.updateComplete;
  const { columns, hidden, stock } = game.position;
  const html = one(game, '.game').outerHTML;
  const unseen = [...stock, ...columns.flatMap((cards, index) => cards.slice(0, hidden[index]))];
  expect(unseen.filter((name) => new RegExp(`[" ]${name}"`).test(html))).to.deep.equal([]);
  expect(html).not.to.match(/queen of diamonds|four of hearts/i);
  expect(all(game, '.card')).to.have.length(52);
});

it('is played by keys, a card comes back from its foundation, and a reload keeps it all', async () => {
  const game = await klondike({ deal: 1 });
  one(game, '.board').focus();
  await keys('6', '9', 'd', '0', '3');
  await until(() => game.moveCount === 3);
  expect([game.score, textOf(game, '[part=status]')]).to.satisfy(
    ([score, text]) => score === 20 && text.includes('Score: 20'),
  );
  const { state } = game;
  expect((await remount(game, { name: 'klondike' })).state).to.equal(state);

  const late = await klondike({
    board: board('Foundations: KC KD QH JS|: <KH> <QS> KS|:|:|:|:|:|:'),
    'no-storage': '',
  });
  late.scrollIntoView();
  await drag(card(late, 'QH'), pile(late, '1'));
  expect(late.position.foundations.H).to.equal(11);
});

it('sends safe cards home when asked, and only offers a finish that turns the waste over', async () => {
  const game = await klondike({ deal: 1, settings: { safeHome: true, showScore: false } });
  await click(pile(game, 's'));
  await until(() => game.moveCount === 3);
  game.undo();
  expect([game.moveCount, textOf(game, '[part=status]').includes('Score')]).to.deep.equal([0, false]);

  game.board = board('Foundations: KC KD KH TS|Stock: QS KS JS|:|:|:|:|:|:|:');
  await playAll(game, [STOCK]);
  await press(game, 'Finish for me');
  await until(() => game.won);
});

it('shares a storage key with FreeCell, and each refuses the other’s state', async () => {
  const [game, freecell] = [
    await klondike({ deal: 1, 'storage-key': 'site' }),
    await mount({ deal: 1, 'storage-key': 'site' }),
  ];
  await playAll(game, [STOCK]);
  await playAll(freecell, ['1a']);
  [game.state, freecell.state] = [freecell.state, game.state];
  await Promise.all([game.updateComplete, freecell.updateComplete]);
  expect([game, freecell].map((each) => fired(each, 'game-error')[0].message.split(': ')[1])).to.deep.equal([
    'freecell.',
    'klondike.',
  ]);
  expect([game, freecell].map(({ statistics, moveCount }) => [statistics.played, moveCount])).to.deep.equal([
    [1, 1],
    [1, 1],
  ]);
});

it('opens each dialog with all of its texts', async () => {
  const game = await klondike({ deal: 1, draw: 3 });
  await playAll(game, [{ from: '6', to: 'h', count: 1 }]);
  for (const [name, text] of await dialogTexts(game, 'review')) {
    expect(text, name).not.to.match(/\b(?!iPhone)[a-z]+[A-Z]\w+|\{|undefined/);
  }
  await until(() => one(game, '.timeline'));
  expect(one(game, 'dialog').innerText).not.to.match(/\b(?!iPhone)[a-z]+[A-Z]\w+|\{|undefined/);
});

it('holds its finish during a pause', async () => {
  const game = await klondike({ board: board('Foundations: KC KD KH TS|: KS QS JS|:|:|:|:|:|:') });
  await playAll(game, [{ from: '1', to: 'h', count: 1 }]);
  game.paused = true;
  await game.updateComplete;
  clock.jump(5000);
  expect(game.moveCount).to.equal(1);
  game.paused = false;
  await until(() => game.won);
});

it('keeps the best score of a win without help', async () => {
  const { moves } = await (await klondike({ deal: 2, 'no-storage': '' })).solve();
  const game = await klondike({ deal: 2 });
  for (const move of moves) game.move(move);
  await open(game, 'statistics');
  expect(textOf(game, '.figures div:last-child')).to.equal(`Best score${fired(game, 'win')[0].score}`);
});

it('counts a copied board as help, and offers none under no-hints', async () => {
  const game = await klondike({ deal: 2 });
  await open(game, 'ownGame');
  await press(game, 'Copy the board');
  await winGame(game);
  expect([fired(game, 'win')[0].assisted, game.statistics.fewestMoves]).to.eql([true, 0]);
  Object.assign(game, { deal: 3, noHints: true });
  await open(game, 'ownGame');
  expect(['Copy the board', 'Copy the moves'].map((label) => Boolean(buttonOf(game, label)))).to.eql([false, true]);
});

it('the offer to finish names its cost, outlasts Undo and Redo, and its moves are not the player’s', async () => {
  const game = await klondike({ board: board('Foundations: KC KD KH 8S|Stock: JS QS TS KS|: 9S|:|:|:|:|:|:') });
  await playAll(game, [{ from: '1', to: 'h', count: 1 }]);
  await press(game, 'Undo');
  await press(game, 'Redo');
  expect(textOf(game, '[part=notice]')).to.match(/sure to win.*costs \d+ points/);
  await press(game, 'Finish for me');
  await until(() => game.won);
  await open(game, 'review');
  await until(() => one(game, '.timeline'));
  expect([one(game, '.timeline .wasteful'), one(game, '.moment')]).to.eql([null, null]);
});

describe('a card of the waste or a foundation', () => {
  const START = board(
    'Foundations: KC KD KH|Stock: KS|Waste: 3S 2S AS|: <4S> <5S> <6S> <7S> <8S> <9S> <TS> <JS> QS|:|:|:|:|:|:',
  );

  it('is played by each of three quick taps, but only once by a double click', async () => {
    const game = await klondike({ board: START });
    const tap = [['down'], ['up']];
    await input(['move', ...pointOn(pile(game, 'w'), 30)], ...tap, ...tap);
    expect(game.moveCount).to.equal(1);
    for (const height of [2, 3]) {
      await new Promise((resolve) => setTimeout(resolve, 250));
      await input(...tap);
      expect(game.position.foundations.S).to.equal(height);
    }
  });

  it('comes back by a pick and a place, and not by one tap', async () => {
    const game = await klondike({ board: START });
    await click(card(game, 'KC'));
    expect(game.moveCount).to.equal(0);
    await click(pile(game, '2'));
    expect(game.position.columns[1]).to.eql(['KC']);
  });

  it('goes home by 9 after D', async () => {
    const game = await klondike({ board: START.replace('KS\nWaste: 3S 2S AS', 'AS KS 3S 2S') });
    one(game, '.board').focus();
    await keys('d', '9');
    expect(game.position.foundations.S).to.equal(1);
  });
});
