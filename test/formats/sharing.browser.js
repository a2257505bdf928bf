import { expect } from 'chai';
import { deal } from '../../dist/lib/engine.js';
import {
  box,
  buttonOf,
  fired,
  loadGame,
  mount,
  notice,
  one,
  open,
  playAll,
  press,
  remount,
  textOf,
  until,
  winGame,
} from '../support/table.js';
import { given, offer, paste, type } from '../support/clipboard.js';

const follow = (text) => history.replaceState(null, '', /#freecell=\S+/.exec(text)[0]);

describe('sharing', () => {
  it('gives the deal and the result to the share sheet, with no link unless shareable', async () => {
    offer(['share', 'clipboard']);
    const game = await mount({ deal: 617 });
    await winGame(game);
    await press(game, 'Share');
    await press(game, 'Share the result');
    expect(given).to.have.length(1);
    expect(given[0]).to.match(new RegExp(`^FreeCell. Deal #617: won in ${game.moveCount} moves, 0:\\d\\d.$`));
  });

  it('links to the deal with a score to beat', async () => {
    offer(['clipboard']);
    const game = await mount({ deal: 617, shareable: '' });
    await winGame(game);
    const { moveCount } = game;
    await open(game, 'share');
    await press(game, 'Share the result');
    follow(given[0]);
    const friend = await remount(game, { deal: 1, shareable: '', 'no-storage': '' });
    expect([friend.deal, friend.moveCount]).to.eql([617, 0]);
    expect(notice(friend)).to.include(`Score to beat: ${moveCount} moves`);
    expect((await remount(friend, { deal: 1 })).deal).to.equal(1);
  });

  it('links to the position, and shows the text where nothing can take it', async () => {
    offer([]);
    const game = await mount({ deal: 1, shareable: '' });
    await playAll(game, ['1a', '2b']);
    await open(game, 'share');
    await press(game, 'Share this position');
    follow(one(game, 'textarea').value);
    expect((await mount({ shareable: '', 'no-storage': '' })).position).to.eql(game.position);
  });

  it('keeps the score to beat in sight, says that it had help, and compares a win with it', async () => {
    offer(['clipboard']);
    const game = await mount({ deal: 617, shareable: '' });
    await game.hint();
    await playAll(game, ['1a', ...Array(10).fill(['ab', 'ba']).flat()]);
    await winGame(game);
    const { moveCount } = game;
    await open(game, 'share');
    await press(game, 'Share the result');
    const friend = await remount(game, { deal: 1, 'no-storage': '' });
    await paste(friend, given[0]);
    await playAll(friend, (await friend.solve()).moves.slice(0, 3));
    expect(textOf(friend, '.challenge')).to.match(new RegExp(`To beat: ${moveCount} moves, 0:\\d\\d \\(with help\\)`));
    friend.restart();
    await winGame(friend);
    await until(() => one(friend, '.win'));
    expect(textOf(friend, '.win')).to.include(`You beat the score of ${moveCount} moves`);
  });

  it('a win with help beats no score that was made without', async () => {
    follow('#freecell=v1-4-617_300_900');
    const game = await mount({ shareable: '' });
    await game.hint();
    await winGame(game);
    await until(() => textOf(game, '.win').includes('The score to beat stands'));
  });

  it('links to share-url, else to the canonical address, else to the page with no query', async () => {
    offer(['clipboard']);
    const { href, origin, pathname } = location;

    const game = await mount({ deal: 1, shareable: '' });
    history.replaceState(null, '', `${href}&token=SECRET`);
    const share = async () => {
      await open(game, 'share');
      await press(game, 'Share this deal');
    };
    await share();
    box().append(Object.assign(document.createElement('link'), { rel: 'canonical', href: '/games/?id=4' }));
    await share();
    for (const address of ['https://example.test/play#old', 'javascript:alert(1)']) {
      game.setAttribute('share-url', address);
      await share();
    }
    history.replaceState(null, '', href);
    const links = [origin + pathname, `${origin}/games/?id=4`, 'https://example.test/play', `${origin}/games/?id=4`];
    expect(given.map((text) => text.split('\n')[1])).to.eql(links.map((link) => `${link}#freecell=v1-4-1`));
    expect(fired(game, 'game-error').map(({ code }) => code)).to.eql(['bad-share-url']);
  });

  it('offers the text where the share sheet has nowhere to share to', async () => {
    offer(['clipboard']);
    Object.defineProperty(navigator, 'share', {
      value: () => Promise.reject(new DOMException('', 'AbortError')),
      configurable: true,
    });
    const game = await mount({ deal: 1 });
    await open(game, 'share');
    await press(game, 'Share this deal');
    await press(game, 'Copy the text');
    expect(given).to.eql([one(game, 'textarea').value]);
  });

  it('offers no link from a frame that has no address', async () => {
    const frame = Object.assign(document.createElement('iframe'), { width: 600, height: 500 });
    frame.srcdoc =
      '<script src="/files/freecell-game.js"></script><freecell-game deal="1" lang="en" shareable></freecell-game>';
    box().append(frame);
    const game = await until(
      () =>
        frame.contentDocument?.querySelector('freecell-game')?.hasUpdated &&
        frame.contentDocument.querySelector('freecell-game'),
    );
    for (const name of ['share', 'clipboard'])
      Object.defineProperty(frame.contentWindow.navigator, name, { value: undefined });
    await open(game, 'share');
    buttonOf(game, 'Share this deal').click();
    expect((await until(() => one(game, 'textarea'))).value).to.equal('FreeCell. Deal #1. Can you win it?');
  });

  it('a bad link gets a message, and the game in hand stays', async () => {
    const game = await mount({ deal: 1, shareable: '' });
    location.hash = '#freecell=v1-4-1-<b>';
    await until(() => notice(game).includes('damaged'));
    expect([game.deal, fired(game, 'game-error')[0].code]).to.eql([1, 'bad-state']);
  });
});

describe('a shared message', () => {
  before(() => Promise.all(['klondike', 'spider'].map(loadGame)));

  const VARIANTS = { freecell: ['cells', 2], klondike: ['draw', 3], spider: ['suits', 2] };
  for (const [name, [attribute, variant]] of Object.entries(VARIANTS)) {
    it(`of ${name} reads back in every language, for a deal and for a board`, async () => {
      offer(['clipboard']);
      const reader = await mount({ name, deal: 1, 'no-storage': '' });
      for (const lang of ['en', 'uk', 'pl', 'de']) {
        const writer = await mount({ name, lang, deal: 11_617, [attribute]: variant, 'no-storage': '' });
        await open(writer, 'copyGame');
        one(writer, '.body button').click();
        const board = await until(() => given.pop());
        for (const wish of [{}, { board }]) {
          Object.assign(writer, wish);
          await open(writer, 'share');
          one(writer, '.body button').click();
          const message = await until(() => given.pop());
          reader.newGame(1);
          await open(reader, 'ownGame');
          type(reader, message);
          one(reader, '.bottom .main').click();
          expect(reader.state, message).to.equal(writer.state);
        }
        writer.remove();
      }
    });
  }

  it('says that it is a position, or a custom board', async () => {
    offer(['clipboard']);
    const game = await mount({ position: deal(1), shareable: '' });
    await playAll(game, ['1a']);
    await open(game, 'share');
    await press(game, 'Share this position');
    expect(given[0]).to.contain('A custom board, the position after move 1.');
  });
});
