import { expect } from 'chai';
import { deal, formatBoard, replay } from '../../dist/lib/engine.js';
import { CAPACITY, move } from '../support/positions.js';
import {
  all,
  box,
  buttonOf,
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
      one(game, 'input').value = text;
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
      one(game, 'input').value = text;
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

describe('a site’s own game', () => {
  it('no-toolbar leaves the buttons to the site', async () => {
    const game = await mount({ deal: 1, 'no-toolbar': '' });
    expect(all(game, 'button')).to.eql([]);
    await open(game, 'settings');
    expect(textOf(game, 'dialog h2')).to.equal('Settings');
  });

  it('the win, actions and menu slots show what it puts there', async () => {
    const game = await mount({ deal: 1 });
    const [win, actions, menu] = ['win', 'actions', 'menu'].map((slot) =>
      game.appendChild(Object.assign(document.createElement('a'), { slot, textContent: slot })),
    );
    const shown = () => [win, actions, menu].map((node) => node.getClientRects().length > 0);
    expect(shown()).to.eql([false, true, false]);
    await winGame(game);
    await open(game, 'menu');
    expect(shown()).to.eql([true, true, true]);
  });

  it('every part in the manifest is on something, and nothing has another', async () => {
    const [{ cssParts }] = (await (await fetch('/custom-elements.json')).json()).modules[0].declarations;
    const game = await mount({ deal: 1 });
    const seen = () => all(game, '[part]').flatMap(({ part }) => [...part].filter((name) => !/^.[CDHS]$/.test(name)));
    await game.hint();
    await game.updateComplete;
    const playing = seen();
    await winGame(game);
    await until(() => one(game, '.win'));
    expect([...new Set([...playing, ...seen()])]).to.have.members(cssParts.map(({ name }) => name));
    expect(['cell', 'foundation', 'column'].map((name) => all(game, `[part=${name}]`).length)).to.eql([4, 4, 8]);
  });

  it('properties and parts restyle it', async () => {
    const holder = box('--freecell-table:rgb(1,2,3);--freecell-card:rgb(4,5,6)');
    holder.innerHTML = '<style>freecell-game::part(toolbar){background:rgb(7,8,9)}</style>';
    const game = await mount({ deal: 1 }, holder);
    const colours = ['game', 'card', 'toolbar'].map(
      (part) => getComputedStyle(one(game, `[part~=${part}]`)).backgroundColor,
    );
    expect(colours).to.eql(['rgb(1, 2, 3)', 'rgb(4, 5, 6)', 'rgb(7, 8, 9)']);
  });

  it('messages change a text or add a language, and stay text', async () => {
    const game = await mount({ deal: 1, lang: 'fr-CA' });
    game.messages = { fr: { undo: '<img src=x>', aimTitle: 'Le but' } };
    await open(game, 'help');
    expect([buttonOf(game, '<img'), buttonOf(game, 'Redo')]).to.not.include(undefined);
    expect([one(game, 'img'), textOf(game, 'dialog h3')]).to.eql([null, 'Le but']);
  });
});

describe('language', () => {
  const isUkrainian = (game) => Boolean(buttonOf(game, 'Нова гра'));

  it('follows the element and the page at once, and keeps the game', async () => {
    const game = await mount({ deal: 1 }, box().attachShadow({ mode: 'open' }));
    await playAll(game, ['1a']);
    document.documentElement.lang = 'uk_UA';
    await until(() => isUkrainian(game));
    game.lang = '!!';
    await until(() => !isUkrainian(game));
    game.lang = 'UK';
    await until(() => isUkrainian(game));
    expect([game.moveCount, game.canUndo]).to.eql([1, true]);
  });

  it('takes the player’s setting, unless the element has its own', async () => {
    const [free, fixed] = [await mount({ settings: { language: 'uk' } }), await mount({ lang: 'en' })];
    expect([free, fixed].map(isUkrainian)).to.eql([true, false]);
    await open(fixed, 'settings');
    expect(textOf(fixed, 'dialog')).to.not.include('Language');
  });
});
