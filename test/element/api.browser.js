import { expect } from 'chai';
import { deal, formatBoard, replay } from '../../dist/lib/engine.js';
import { CAPACITY, move } from '../support/positions.js';
import {
  all,
  box,
  choose,
  fired,
  mount,
  notice,
  one,
  open,
  playAll,
  press,
  seenPosition,
  textOf,
  until,
  winGame,
} from '../support/table.js';

describe('deal', () => {
  for (const [text, number] of [
    [' 617 ', 617],
    ['#617', 617],
    ['№ 11 982', 11982],
    ['11,982', 11982],
  ]) {
    it(`"${text}" means ${number}, in the attribute and in the dialog`, async () => {
      const game = await mount({ deal: text });
      expect(seenPosition(game)).to.eql(deal(number));
      game.newGame(5);
      await open(game, 'newGame');
      one(game, '[name=deal]').value = text;
      await press(game, 'Play');
      expect([game.deal, game.getAttribute('deal')]).to.eql([number, text]);
    });
  }

  for (const text of ['0', '-1', '1.5', 'abc', '8589934592']) {
    it(`"${text}" gets a message with the range, and the game in hand stays`, async () => {
      const game = await mount({ deal: text });
      expect(game.deal).to.be.within(1, 99_999);
      await until(() => notice(game).includes('1 to 8,589,934,591'));
      game.deal = 1;
      await playAll(game, ['1a']);
      game.deal = text;
      await open(game, 'newGame');
      one(game, '[name=deal]').value = text;
      await press(game, 'Play');
      expect(textOf(game, '[role=alert]')).to.include('1 to 8,589,934,591');
      expect([game.deal, game.moveCount]).to.eql([1, 1]);
      expect(fired(game, 'game-error').map(({ code }) => code)).to.eql(['bad-deal', 'bad-deal']);
    });
  }

  it('does not restart the deal being played, as "1" or as 1', async () => {
    const game = await mount({ deal: 1 });
    await playAll(game, ['1a']);
    for (const value of ['1', 1]) {
      game.deal = value;
      expect(game.moveCount).to.equal(1);
    }
  });

  it('daily is the same in the attribute and in the dialog', async () => {
    const game = await mount({ deal: 'daily' });
    const today = game.deal;
    game.newGame(5);
    await open(game, 'newGame');
    await press(game, 'Daily deal');
    expect(game.deal).to.equal(today);
  });
});

describe('board, cells and state', () => {
  it('a board is read as people type it, and a bad one names its fault', async () => {
    const game = await mount({ board: `My game\n${formatBoard(deal(7)).toLowerCase()}` });
    expect([game.deal, game.position, game.board]).to.eql([null, deal(7), formatBoard(deal(7))]);
    expect(fired(game, 'deal')).to.have.length(1);
    game.board = formatBoard(deal(1)).replace('JD', '<b>');
    await until(() => notice(game) === 'Line 3: “<b>” is not a card.');
    expect(fired(game, 'game-error')[0]).to.include({ code: 'bad-board', reason: 'unknown-card' });
    expect(game.position).to.eql(deal(7));
  });

  it('a bad board at the start falls back on the deal', async () => {
    const game = await mount({ board: 'AS', deal: 3 });
    expect([game.deal, ...game.events.map(({ type }) => type)]).to.eql([3, 'game-error', 'deal']);
  });

  it('cells applies to the deal in hand, and a bad count changes nothing', async () => {
    const game = await mount({ deal: 1, cells: 2 });
    game.cells = 7;
    await game.updateComplete;
    expect([game.cells, all(game, '[part=cell]').length, fired(game, 'game-error')[0].code]).to.eql([
      2,
      2,
      'bad-cells',
    ]);
    game.cells = 0;
    expect(game.position).to.eql(deal(1, { cells: 0 }));
  });

  it('state carries a game to another element, and comes before board and deal', async () => {
    const first = await mount({ position: CAPACITY });
    await playAll(first, ['17v3']);
    const second = await mount({ 'no-storage': '' });
    Object.assign(second, { deal: 9, state: first.state, board: formatBoard(deal(8)) });
    expect([second.position, second.canUndo]).to.eql([first.position, true]);
    second.state = 'v1-4-1-zz';
    await second.updateComplete;
    expect([second.state, fired(second, 'game-error')[0].code]).to.eql([first.state, 'bad-state']);
  });
});

describe('methods and events', () => {
  it('tell what happened, in plain data that crosses shadow roots', async () => {
    const holder = box();
    const heard = [];
    holder.addEventListener('move', ({ detail }) => heard.push(detail));
    const game = await mount({ deal: 1 }, holder.attachShadow({ mode: 'open' }));
    expect([game.move(move('12')), game.move(null), game.undo(), game.redo()]).to.eql([false, false, false, false]);
    await playAll(game, ['6a', '6b']);
    expect(heard[1]).to.eql({
      deal: 1,
      ...move('6b'),
      cards: ['2C'],
      auto: ['AC', '2C', 'AS'],
      moveCount: 2,
      source: 'api',
    });
    expect([game.undo(), game.canRedo, game.redo()]).to.eql([true, true, true]);
    game.restart();
    expect(game.events.slice(-3)).to.eql([
      { type: 'undo', deal: 1, moveCount: 1 },
      { type: 'redo', deal: 1, moveCount: 2 },
      { type: 'deal', deal: 1, cells: 4, reason: 'restart' },
    ]);
  });

  it('win fires once, and its state replays to a win', async () => {
    const game = await mount({ deal: 617 });
    await winGame(game);
    game.undo();
    game.redo();
    expect(fired(game, 'win')).to.have.length(1);
    expect(replay(fired(game, 'win')[0].state)).to.include({ deal: 617, won: true });
  });

  it('solve() answers, plays nothing, and ends when the position changes or the site says so', async () => {
    const game = await mount({ deal: 1 });
    expect([(await game.solve({ goal: 'first' })).status, game.moveCount]).to.eql(['solved', 0]);
    expect(await game.solve({ signal: AbortSignal.abort('mine') }).catch((error) => error)).to.equal('mine');
    const pending = game.solve().catch(({ name }) => name);
    game.move(move('1a'));
    expect(await pending).to.equal('AbortError');
  });
});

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

it('the site’s cells apply again after the player chose others', async () => {
  const game = await mount({ deal: 1, cells: 4 });
  await open(game, 'newGame');
  await choose(game, 'Free cells', '2');
  one(game, '[name=deal]').value = '5';
  one(game, 'form').requestSubmit();
  expect(game.cells).to.equal(2);
  game.cells = 4;
  expect([game.deal, game.cells]).to.eql([5, 4]);
});
