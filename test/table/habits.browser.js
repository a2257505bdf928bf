import { expect } from 'chai';
import { given, offer } from '../support/clipboard.js';
import { NINETEEN } from '../support/positions.js';
import { SPIDER_UNSETTLED } from '../support/states.js';
import {
  all,
  box,
  fired,
  frame,
  input,
  keys,
  loadGame,
  mount,
  notice,
  one,
  open,
  playAll,
  press,
  textOf,
  until,
  winGame,
} from '../support/table.js';

before(() => Promise.all(['klondike', 'spider'].map(loadGame)));

it('a right click on the felt sends every card that can go, and one Undo brings them back', async () => {
  const game = await mount({ name: 'klondike', deal: 1 });
  const { left, bottom } = one(game, '.board').getBoundingClientRect();
  await input(['move', Math.round(left + 5), Math.round(bottom - 5)], ['down', 2], ['up', 2]);
  expect(fired(game, 'move').map(({ to, source }) => `${to} ${source}`)).to.eql(['h player', 'h auto']);
  game.undo();
  expect(game.moveCount).to.equal(0);
});

it('F2 does not replace a game that has moves, and Escape closes a notice', async () => {
  const game = await mount({ deal: 1 });
  await playAll(game, ['1a']);
  await game.hint();
  one(game, '.board').focus();
  await keys('Escape');
  expect(notice(game)).to.equal('');
  await keys('F2');
  await until(() => one(game, 'dialog'));
  expect([game.deal, game.moveCount]).to.eql([1, 1]);
});

it('the win panel has the streak and the share won, and explains par once', async () => {
  const game = await mount({ deal: 1 });
  await winGame(game);
  expect(textOf(game, '.win')).to.include('Streak: 1 · 100% won').and.include('Par is');
  game.newGame(2);
  await winGame(game);
  expect(textOf(game, '.win')).to.include('Streak: 2').and.not.include('Par is');
});

it('in a box that shrinks to fit, the game has a width of its own', async () => {
  const game = await mount({ deal: 1 }, box('width:fit-content'));
  expect(game.offsetWidth).to.be.above(600);
});

it('a second press of Share does nothing while the sheet is open', async () => {
  const game = await mount({ deal: 1 });
  offer(['clipboard']);
  let calls = 0;
  const share = () => (calls++ ? Promise.reject(new DOMException('', 'InvalidStateError')) : new Promise(() => {}));
  Object.defineProperty(navigator, 'share', { value: share, configurable: true });
  await open(game, 'share');
  await press(game, 'Share this deal');
  await press(game, 'Share this deal');
  expect([calls, given, fired(game, 'share')]).to.eql([1, [], []]);
});

for (const [width, height] of [
  [1024, 700],
  [360, 560],
  [640, 280],
]) {
  it(`at ${width}×${height} the first card of each run that can be lifted has a rank of 12 px`, async () => {
    const spider = await mount({ name: 'spider', height }, box(`width:${width}px`));
    spider.state = SPIDER_UNSETTLED;
    const freecell = await mount({ position: NINETEEN, height }, box(`width:${width}px`));
    await frame();
    const heads = [spider, freecell].flatMap((game) =>
      game.position.columns.flatMap((_, index) =>
        all(game, `[data-card][data-at^="${index + 1}-"]:not(.fixed)`)
          .sort((a, b) => a.getBoundingClientRect().top - b.getBoundingClientRect().top)
          .slice(0, 1),
      ),
    );
    const sizes = heads.map((node) => 25 * node.querySelector('text').getScreenCTM().d);
    expect([sizes.length > 10, Math.min(...sizes) >= 12]).to.eql([true, true]);
  });
}
