import { expect } from 'chai';
import { card, click, keys, mount, one, open, playAll, press, until, winGame } from '../support/table.js';

describe('a pause', () => {
  const isCovered = (game) => getComputedStyle(card(game, '6S')).visibility === 'hidden';
  async function isTicking(game) {
    await game.updateComplete;
    const { elapsed } = game;
    clock.jump(40);
    return game.elapsed > elapsed;
  }

  it('is set by the site, the clock and P, and stops the time and the keys', async () => {
    const game = await mount({ deal: 1 });
    await playAll(game, ['2a']);
    game.toggleAttribute('paused', true);
    expect([await isTicking(game), isCovered(game)]).to.eql([false, true]);
    game.paused = false;
    expect([await isTicking(game), isCovered(game), game.hasAttribute('paused')]).to.eql([true, false, false]);
    one(game, '.board').focus();
    await keys('p', 'z', '1', '0');
    expect([game.paused, game.moveCount]).to.eql([true, 1]);
    await keys('p');
    await click(one(game, '[role=timer]'));
    expect(game.paused).to.equal(true);
    await click(one(game, '.cover'));
    expect(
      game.events
        .map(({ type }) => type)
        .slice(2)
        .join(' '),
    ).to.equal('pause resume pause resume pause resume');
  });

  it('is not for a won game', async () => {
    const game = await mount({ deal: 1 });
    await winGame(game);
    one(game, '.board').focus();
    await keys('p');
    expect(game.paused).to.equal(false);
  });

  it('of the clock alone comes while the element is not displayed', async () => {
    const game = await mount({ deal: 1 });
    await playAll(game, ['2a']);
    game.parentNode.style.display = 'none';
    await until(async () => !(await isTicking(game)));
    game.parentNode.style.display = '';
    await until(() => isTicking(game));
    expect(game.paused).to.equal(false);
  });

  it('of the clock alone comes with any dialog', async () => {
    const game = await mount({ deal: 1 });
    await playAll(game, ['2a']);
    await open(game, 'help');
    expect([await isTicking(game), game.paused]).to.eql([false, false]);
    await press(game, 'Close');
    expect(await isTicking(game)).to.equal(true);
  });
});
