/* What is on screen, and what the properties say, follows every change. */
import { expect } from 'chai';
import { formatBoard, deal } from '../../dist/lib/engine.js';
import { fired, keys, loadGame, mount, notice, one, open, press, textOf, until, winGame } from '../support/table.js';

const DAY_MS = 86_400_000;

describe('the dot for the daily deal', () => {
  const claim = (game) => (one(game, '.tool.waits') ? 'Today’s deal is waiting' : 'Today’s deal is won');
  async function wonToday() {
    const game = await mount({ deal: 'daily' });
    await winGame(game);
    game.newGame(1);
    await until(() => claim(game) === 'Today’s deal is won');
    return game;
  }

  it('follows Reset statistics, and a restored file', async () => {
    const game = await wonToday();
    const parts = Object.entries(localStorage)
      .filter(([key]) => key.includes(':results:'))
      .map(([, page]) => ({ variant: 4, rows: JSON.parse(page).rows }));
    const file = { kind: 'solitaire-save', version: 1, game: 'freecell', settings: {}, games: [], ledgers: parts };
    await open(game, 'statistics');
    await press(game, 'Reset statistics');
    await press(game, 'Erase');
    expect(claim(game)).to.equal('Today’s deal is waiting');
    await open(game, 'backup');
    const files = [new File([JSON.stringify(file)], 'save.json')];
    Object.defineProperty(one(game, '[type=file]'), 'files', { value: files }).dispatchEvent(new Event('change'));
    await until(() => claim(game) === 'Today’s deal is won');
  });

  it('follows midnight in an open page', async () => {
    const game = await wonToday();
    Date.skip(DAY_MS);
    try {
      clock.jump(60_000);
      await until(() => claim(game) === 'Today’s deal is waiting');
    } finally {
      Date.skip(-DAY_MS);
    }
  });
});

it('where memory is refused, Klondike’s New game gives an unchecked deal', async () => {
  await loadGame('klondike');
  const game = await mount({ name: 'klondike', deal: 1 });
  const { Memory } = WebAssembly;
  WebAssembly.Memory = function () {
    throw new RangeError('Out of memory');
  };
  try {
    game.newGame();
    await until(() => notice(game).includes('unchecked'));
  } finally {
    WebAssembly.Memory = Memory;
  }
  expect(fired(game, 'game-error').map(({ code }) => code)).to.eql(['solver-unavailable']);
});

for (const [link, opened] of [
  ['klondike-v1-3-5', 5],
  ['klondike-v1-1-5', 2],
]) {
  it(`a lock keeps the variant of the site’s state, so the link ${link} leaves deal ${opened}`, async () => {
    await loadGame('klondike');
    history.replaceState(null, '', `#klondike=${link}`);
    const game = document.createElement('klondike-game');
    Object.assign(game, { locked: 'variant', shareable: true, state: 'klondike-v1-3-2' });
    expect([game.deal, game.draw]).to.eql([opened, 3]);
  });
}

for (const [name, value] of Object.entries({ state: 'v1-2-1', board: `${formatBoard(deal(1))}# (2 cells)` })) {
  it(`setting deal keeps the cells of a game that was opened by ${name}, as newGame does`, async () => {
    for (const attributes of [{}, { cells: 4 }]) {
      const game = await mount({ ...attributes, 'no-storage': '' });
      game[name] = value;
      await game.updateComplete;
      game.deal = 5;
      expect([game.deal, game.cells]).to.eql([5, 2]);
    }
  });
}

it('puzzle is null once the player has left it, and can be set again', async () => {
  const game = await mount({ deal: 1, puzzle: 123 });
  for (let turn = 0; turn < 2; turn++) {
    expect(game.puzzle).to.equal(123);
    await until(() => textOf(game, '[part=status]').includes('Puzzle 123'));
    one(game, '.board').focus();
    await keys('Escape');
    expect(game.puzzle).to.equal(null);
    game.puzzle = 123;
  }
});
