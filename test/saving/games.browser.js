import { expect } from 'chai';
import {
  all,
  box,
  buttonOf,
  fired,
  mount,
  open,
  playAll,
  pointOn,
  press,
  remount,
  textOf,
  until,
  winGame,
} from '../support/table.js';

const statistics = (cells = 4) => JSON.parse(localStorage[`freecell-game:statistics:${cells}`] ?? '{}');

function setHidden(hidden) {
  Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
  document.dispatchEvent(new Event('visibilitychange'));
}

it('the timer starts at the first move, rests while the tab is hidden, and can be hidden', async () => {
  const game = await mount({ deal: 1 });
  clock.jump(5000);
  expect(game.elapsed).to.equal(0);
  await playAll(game, ['1a']);
  await until(() => textOf(game, '[role=timer]') !== '0:00');
  setHidden(true);
  const before = game.elapsed;
  clock.jump(5000);
  expect(game.elapsed).to.equal(before);
  setHidden(false);
  await until(() => game.elapsed > before);
  await open(game, 'settings');
  all(game, 'label')
    .find((label) => label.textContent.includes('timer'))
    .click();
  await until(() => !textOf(game, '[role=timer]'));
});

it('a named deal is shown and resumed, and other games wait under Continue', async () => {
  let game = await mount({ deal: 1 });
  await playAll(game, ['1a', '2b']);
  game.newGame(2);
  await playAll(game, ['3a']);
  game = await remount(game, { deal: 1 });
  expect([game.deal, game.moveCount]).to.eql([1, 2]);
  await press(game, 'New game');
  await press(game, 'Deal #2');
  expect([game.deal, game.moveCount]).to.eql([2, 1]);
  expect((await remount(game)).deal).to.equal(2);
});

it('New game and Restart lose nothing', async () => {
  const game = await mount({ deal: 1 });
  await playAll(game, ['1a', '2b']);
  for (const label of ['Random deal', 'Restart']) {
    await press(game, 'New game');
    await press(game, label);
    expect(game.moveCount).to.equal(0);
    await press(game, 'Return to it');
    expect([game.deal, game.moveCount]).to.eql([1, 2]);
  }
  expect(statistics().played).to.equal(1);
});

it('Continue lists the unfinished games, twenty at a time', async () => {
  const game = await mount({ deal: 1 });
  for (let number = 1; number <= 23; number++) {
    game.newGame(number);
    await playAll(game, ['1a']);
  }
  game.newGame(99);
  await open(game, 'newGame');
  expect(all(game, 'dialog .list button span:first-child').map(({ textContent }) => textContent)).to.eql(
    Array.from({ length: 20 }, (_, index) => `Deal #${23 - index}`),
  );
  await press(game, 'Show more (3)');
  await press(game, 'Deal #1');
  expect([game.deal, game.moveCount]).to.eql([1, 1]);
});

it('a deal is played from its first move, and won once, at its last', async () => {
  const game = await mount({ deal: 1 });
  expect(statistics()).to.eql({});
  await playAll(game, ['1a']);
  expect(statistics()).to.include({ played: 1, won: 0 });
  await winGame(game);
  game.undo();
  const again = await remount(game, { deal: 1 });
  expect(again.redo() && again.won).to.equal(true);
  expect(fired(again, 'win')).to.eql([]);
  expect(again.statistics).to.include({ played: 1, won: 1, streak: 1, fewestMoves: again.moveCount });
});

it('a streak ends when another deal is played instead, and reset asks first', async () => {
  const game = await mount({ deal: 1 });
  await winGame(game);
  for (const number of [2, 3]) {
    game.newGame(number);
    expect(game.statistics.streak).to.equal(1);
    await playAll(game, ['1a']);
  }
  await open(game, 'statistics');
  expect(
    all(game, 'dd')
      .slice(0, 5)
      .map(({ textContent }) => textContent),
  ).to.eql(['3', '1', '33%', '0', '1']);
  await press(game, 'Reset statistics');
  expect([statistics().played, textOf(game, '[role=alert]')]).to.satisfy(
    ([played, text]) => played === 3 && text.includes('calendar'),
  );
  const erase = buttonOf(game, 'Erase');
  expect(erase.contains(game.shadowRoot.elementFromPoint(...pointOn(erase, erase.offsetHeight - 2)))).to.equal(true);
  await press(game, 'Erase');
  expect([statistics(), buttonOf(game, 'Erase')]).to.eql([{}, undefined]);
});

it('two elements on one saved game keep both lines of play', async () => {
  const first = await mount({ deal: 1 });
  await playAll(first, ['1a']);
  const second = await mount({ deal: 1 });
  await playAll(first, ['2b']);
  await playAll(second, ['3b']);
  const saved = Object.keys(localStorage).filter((key) => key.includes(':game:'));
  expect(saved.map((key) => JSON.parse(localStorage[key]).state)).to.have.members([first.state, second.state]);
});

it('storage-key keeps games apart, and no-storage keeps none', async () => {
  await playAll(await mount({ deal: 1, 'no-storage': '' }), ['1a']);
  expect(localStorage.length).to.equal(0);
  await playAll(await mount({ deal: 1, 'storage-key': 'mine' }), ['1a']);
  expect(Object.keys(localStorage).filter((key) => !key.startsWith('mine:'))).to.eql([]);
  expect([(await mount({ deal: 1 })).moveCount, document.cookie]).to.eql([0, '']);
});

it('a new storage-key before the first move keeps the deal and the cells that the site asked for', async () => {
  const game = await mount({ deal: 5 });
  game.cells = 3;
  await game.updateComplete;
  game.storageKey = 'mine';
  await game.updateComplete;
  expect([game.deal, game.cells]).to.eql([5, 3]);
});

it('junk in storage costs nothing else', async () => {
  const game = await mount({ deal: 1 });
  await playAll(game, ['1a']);
  const junk = {
    settings: '{"v":1,"theme":"\\"><b>","language":"\\u0000"}',
    'statistics:4': 'null',
    'game:zz': '{"v":1,"state":"v1-4-2-??","saved":9e15}',
  };
  for (const [name, text] of Object.entries(junk)) localStorage[`freecell-game:${name}`] = text;
  const again = await remount(game);
  await open(again, 'newGame');
  expect([again.deal, again.moveCount, fired(again, 'game-error')]).to.eql([1, 1, []]);
});

it('a hint in a second tab does not split the game', async () => {
  const first = await mount({ deal: 1 });
  await playAll(first, ['1a']);
  await (await mount({ deal: 1 })).hint();
  await playAll(first, ['2b']);
  expect(Object.keys(localStorage).filter((key) => key.includes(':game:'))).to.have.length(1);
  expect(JSON.parse(localStorage['freecell-game:statistics:4']).played).to.equal(1);
});

it('says which game is dropped when there are too many', async () => {
  for (let number = 1; number <= 500; number++)
    localStorage[`freecell-game:game:g${number}`] = JSON.stringify({
      v: 1,
      state: `v1-4-${number}-AI`,
      cursor: 1,
      saved: number,
    });
  const game = await mount({ deal: 600 });
  await playAll(game, ['1a']);
  game.newGame(601);
  await until(() => textOf(game, '[part=notice]').includes('the least played was dropped: Deal #1, 1 move.'));
});

it('two frames of one origin each reload to their own game', async () => {
  const html = '<script src="/files/freecell-game.js"></script><freecell-game></freecell-game>';
  const frames = [1, 2].map(() => box().appendChild(document.createElement('iframe')));
  const load = (frame) =>
    new Promise((onload) => Object.assign(frame, { onload, src: `/page?${new URLSearchParams({ html })}` }));
  const gameIn = (frame) => frame.contentDocument.querySelector('freecell-game');
  await Promise.all(frames.map(load));
  frames.forEach((frame, index) => gameIn(frame).newGame(index + 1));
  for (const frame of frames) await load(frame);
  expect(frames.map((frame) => gameIn(frame).deal)).to.eql([1, 2]);
});
