import { expect } from 'chai';
import { dailyDeal } from '../../dist/lib/engine.js';
import { fired, mount, playAll, press, remount, winGame } from '../support/table.js';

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
