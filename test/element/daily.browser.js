import { expect } from 'chai';
import { dailyDeal } from '../../dist/lib/engine.js';
import { given, offer } from '../support/clipboard.js';
import { all, fired, loadGame, mount, one, open, press, textOf, until, winGame } from '../support/table.js';

const dateOf = (time) => new Date(time).toLocaleDateString('sv');
const daysAgo = (count) => dateOf(new Date().setDate(new Date().getDate() - count));

it('shows that today’s deal is waiting, and then its week, its par, the streak and its share text', async () => {
  const game = await mount({ deal: `daily:${daysAgo(1)}` });
  await winGame(game);
  game.newGame(1);
  await until(() => one(game, '.tool.waits'));
  await press(game, 'New game');
  await until(() => textOf(game, 'dialog').includes('Today’s deal is waiting. Days won in a row: 1'));
  await press(game, 'Daily deal');
  expect([fired(game, 'deal').at(-1).daily, one(game, '.waits')]).to.eql([daysAgo(0), null]);
  await winGame(game);
  await until(() => /Par: \d+ moves · matched.*2 days/.test(textOf(game, '.win')));
  expect(all(game, '.week .won')).to.have.length(2);
  offer(['clipboard']);
  await press(game, 'Share');
  await press(game, 'Share the result');
  const { kind, text, daily } = await until(() => fired(game, 'share')[0]);
  expect([kind, daily, [text]]).to.eql(['result', daysAgo(0), given]);
  expect(text).to.match(/Daily deal, \w+ \d+, 20\d\d: won in \d+ moves.*in a row: 2/);
});

it('a link with a date opens as that day’s deal, unless it is another deal', async () => {
  for (const [deal, daily] of [
    [dailyDeal('2026-11-05'), '2026-11-05'],
    [1, undefined],
  ]) {
    location.hash = `#freecell=v1-4-${deal}_d2026-11-05_50_60`;
    const game = await mount({ shareable: '' });
    expect([game.deal, fired(game, 'deal')[0].daily]).to.eql([deal, daily]);
    game.remove();
  }
});

it('a share that nothing took is no event, and Spider’s result has its score', async () => {
  await loadGame('spider');
  const game = await mount({ name: 'spider', deal: 1 });
  await winGame(game);
  offer([]);
  await open(game, 'share');
  await press(game, 'Share the result');
  expect((await until(() => one(game, 'textarea'))).value).to.include(`Score: ${game.score}.`);
  expect(fired(game, 'share')).to.eql([]);
});

it('the calendar stars a day won within par and without help, and marks a whole month', async () => {
  // Every day of November is won, the second with help. The first two took 20 moves, and the others 99.
  const base36 = (...numbers) => numbers.map((number) => number.toString(36)).join('.');
  const rows = Array.from({ length: 30 }, (_, index) => {
    const date = `2026-11-${String(index + 1).padStart(2, '0')}`;
    const numbers = base36(dailyDeal(date), 1, index < 2 ? 20 : 99, 60_000, Date.parse(date) / 86_400_000);
    return `${index === 1 ? 'H' : 'D'}g${index}.${numbers}`;
  });
  localStorage['freecell-game:results:4:open-a'] = JSON.stringify({ v: 2, rows: rows.join('') });
  const game = await mount({ deal: 1 });
  await open(game, 'calendar');
  expect(one(game, '.whole')).to.equal(null);
  await press(game, 'Previous month');
  await until(() => one(game, '.starred'));
  expect([
    all(game, '.days button')
      .slice(0, 2)
      .map(({ className }) => className),
    textOf(game, '.whole'),
  ]).to.eql([['main starred', 'main won'], 'Every day of this month is won']);
});
