import { expect } from 'chai';
import { dailyDeal } from '../../dist/lib/engine.js';
import { paste } from '../support/clipboard.js';
import {
  all,
  buttonOf,
  fired,
  keys,
  mount,
  one,
  open,
  playAll,
  press,
  remount,
  textOf,
  until,
  winGame,
} from '../support/table.js';

describe('a daily contest', () => {
  it('names its date, in the deal and in the win, through a reload and a restart', async () => {
    const first = await mount({ deal: 'daily:2026-12-25' });
    await playAll(first, ['1a']);
    const game = await remount(first, {});
    game.restart();
    await winGame(game);
    expect([first.deal, dailyDeal('2026-12-25')]).to.eql([69762, 69762]);
    expect([...fired(first, 'deal'), ...fired(game, 'deal')].map(({ reason, daily }) => `${reason} ${daily}`)).to.eql([
      'new 2026-12-25',
      'resume 2026-12-25',
      'restart 2026-12-25',
    ]);
    expect(fired(game, 'win')[0].daily).to.equal('2026-12-25');
  });

  it('refuses a date that does not exist', async () => {
    const game = await mount({ deal: 'daily:2026-02-30' });
    expect(fired(game, 'game-error')[0]).to.include({
      code: 'bad-deal',
      message: 'A daily deal’s date is written as daily:2027-01-31.',
    });
  });

  it('can keep its deal when Next game is pressed', async () => {
    const game = await mount({ deal: 1 });
    game.addEventListener('next-game', (event) => event.preventDefault(), { once: true });
    await winGame(game);
    await press(game, 'Next game');
    expect([game.won, ...fired(game, 'next-game')]).to.eql([true, { type: 'next-game', deal: 1, cells: 4 }]);
    await press(game, 'Next game');
    expect(game.won).to.equal(false);
  });
});

describe('a lock', () => {
  const labelsIn = async (game, name) => {
    await open(game, name);
    return all(game, 'dialog .body :is(button, textarea)').map((node) => node.textContent.trim() || node.localName);
  };

  it('on the deal leaves Restart as the only new game, and the site its own calls', async () => {
    const game = await mount({ deal: 2, shareable: '' });
    await winGame(game);
    game.newGame(3);
    await playAll(game, ['1a']);
    game.locked = 'deal';
    game.newGame(1);
    await playAll(game, ['1a']);
    expect([buttonOf(game, 'Return to it'), one(game, '.waits')]).to.eql([undefined, null]);
    expect(await labelsIn(game, 'menu')).not.to.include('Calendar');
    expect(await labelsIn(game, 'ownGame')).to.eql(['Copy the board', 'Copy the moves']);
    await open(game, 'statistics');
    await press(game, 'Deal #3');
    await until(() => one(game, '.timeline'));
    expect([buttonOf(game, 'Continue'), game.deal]).to.eql([undefined, 1]);
    await press(game, 'Close');
    location.hash = '#freecell=v1-4-617';
    for (const key of ['n', 'F2', 'F3']) {
      one(game, '.board').focus();
      await keys(key);
      await until(() => one(game, 'dialog'));
      expect(all(game, 'dialog .body button').map(({ textContent }) => textContent.trim())).to.eql(['Restart']);
      await press(game, 'Restart');
    }
    expect([game.deal, game.moveCount]).to.eql([1, 0]);
    game.cells = 2;
    expect([game.deal, game.cells]).to.eql([1, 2]);
  });

  it('on the variant lets the player deal any game of it, and no other', async () => {
    const game = await mount({ deal: 1, cells: 3 });
    await playAll(game, ['1a']);
    Object.assign(game, { locked: 'variant', cells: 4 });
    await game.updateComplete;
    for (const name of ['newGame', 'calendar', 'ownGame']) {
      await open(game, name);
      expect(textOf(game, 'dialog')).not.to.match(/free cells/i);
    }
    await paste(game, '#freecell=v1-2-5');
    expect(textOf(game, '.complaint')).to.include('another variant');
    await paste(game, '#freecell=v1-4-5');
    expect([game.deal, game.cells]).to.eql([5, 4]);
  });

  it('on the deal takes a link to that deal for its score, and offers none to a position', async () => {
    location.hash = '#freecell=v1-4-1_50_60';
    const game = await mount({ deal: 1, locked: 'deal', shareable: '' });
    await until(() => textOf(game, '.challenge').includes('To beat'));
    expect(one(game, '[part=notice]')?.textContent ?? '').not.to.include('Only this deal');
    await playAll(game, ['1a']);
    expect(await labelsIn(game, 'share')).to.eql(['Share this deal']);
  });

  it('that cannot be read is reported, and holds', async () => {
    const game = await mount({ deal: 1, locked: 'yes' });
    expect([fired(game, 'game-error')[0].code, await labelsIn(game, 'newGame')]).to.eql(['bad-locked', ['Restart']]);
  });
});

it('help leaves out what a contest has switched off', async () => {
  const topics = [
    'Can I still win?',
    'Hint to see',
    'A random game',
    'deal of the day',
    'make it harder',
    'Undo, and redo',
  ];
  const toldOf = async (attributes) => {
    const game = await mount({ deal: 1, ...attributes });
    await open(game, 'help');
    return topics.filter((topic) => textOf(game, 'dialog').includes(topic));
  };
  expect(await toldOf({ locked: 'variant' })).to.eql(topics);
  expect(await toldOf({ 'no-hints': '' })).to.eql(topics.slice(2));
  expect(await toldOf({ 'no-hints': '', locked: 'deal' })).to.eql(['Undo, and redo']);
});
