import { expect } from 'chai';
import { LOSING_LINE, move, STUCK_LINE } from '../support/positions.js';
import {
  all,
  box,
  buttonOf,
  card,
  choose,
  click,
  fired,
  gripOf,
  input,
  keys,
  mount,
  notice,
  one,
  open,
  pile,
  playAll,
  pointOn,
  press,
  textOf,
  until,
  winGame,
} from '../support/table.js';

const noticeWith = (game, text) => until(() => notice(game).includes(text), `a notice with "${text}"`);

async function fromMenu(game, label) {
  await press(game, 'More');
  await press(game, label);
}

async function watch(game) {
  await fromMenu(game, 'Learn');
  await press(game, 'Watch it solved');
}

describe('hints', () => {
  it('mark the cards and their place, and give a reason', async () => {
    const game = await mount({ deal: 617 });
    await press(game, 'Hint');
    const hint = await until(() => fired(game, 'hint')[0]);
    await game.updateComplete;
    expect(hint.status).to.equal('winnable');
    expect(all(game, '.hinted')).to.include(gripOf(game, hint.move));
    expect(all(game, '.goal')).to.have.length(1);
    expect(notice(game)).to.match(/\. This \w+ .+\.$/);
  });

  it('win the game, which then counts as assisted and sets no record', async () => {
    const game = await mount({ deal: 1941, lang: 'uk' });
    while (!game.won) {
      const hint = await game.hint();
      await game.updateComplete;
      expect(textOf(game, '.spoken')).to.not.match(/[a-z{]/i);
      expect(game.move(hint.move)).to.equal(true);
    }
    expect(fired(game, 'win')[0]).to.include({ assisted: true, hintsUsed: game.moveCount });
    expect(JSON.parse(localStorage['freecell-game:statistics:4'])).to.include({ won: 1, bestTime: 0, fewestMoves: 0 });
  });

  it('give the goal first, by a setting', async () => {
    const game = await mount({ deal: 1, settings: { goalFirst: true } });
    await press(game, 'Hint');
    await noticeWith(game, 'Look for a move that');
    expect(all(game, '.goal')).to.eql([]);
    await press(game, 'Hint');
    await until(() => one(game, '.goal'));
  });

  for (const [deal, cells, tapSetting] of [
    [65, 2, 'best'],
    [617, 4, 'pick'],
  ]) {
    it(`are played by a tap on their card, in deal ${deal} with taps set to "${tapSetting}"`, async () => {
      const game = await mount({ deal, cells, settings: { tap: tapSetting } });
      for (let turn = 0; turn < 12; turn++) {
        const hint = await game.hint();
        await game.updateComplete;
        await click(gripOf(game, hint.move));
        expect(fired(game, 'move').at(-1)).to.include({ ...hint.move, moveCount: turn + 1 });
      }
    });
  }

  it('show the move by a ghost, or without motion by an arrow, as cards, with the reason’s card marked', async () => {
    const game = await mount({ deal: 1 }, box('--freecell-duration:50ms'));
    const hint = await game.hint();
    await until(() => one(game, '.ghost'));
    expect([all(game, '.number'), notice(game).split('.')[0]]).to.eql([[], '3♦\ufe0e → Free cell']);
    expect(textOf(game, '.spoken')).to.contain('Three of diamonds to free cell');
    expect([notice(game).includes('ace of clubs'), one(game, '.named').dataset.card]).to.eql([true, 'AC']);
    one(game, '.ghost').getAnimations()[0].finish();
    expect(pointOn(one(game, '.ghost'))).to.eql(pointOn(pile(game, hint.move.to)));
    game.parentNode.style.setProperty('--freecell-duration', '0s');
    await game.hint();
    await until(() => one(game, '.arrow') && !one(game, '.ghost'));
    await press(game, 'Close');
    expect(all(game, '.arrow, .hinted, .named')).to.eql([]);
  });

  it('can be cancelled while they are thought about', async () => {
    const game = await mount({ deal: 6_825_625_742 });
    const pending = game.hint();
    await press(game, 'Cancel');
    expect([await pending, notice(game)]).to.eql([{ move: null, status: 'cancelled' }, '']);
    expect(textOf(game, '.spoken')).to.equal('Cancelled.');
  });

  it('never land on a newer position', async () => {
    const game = await mount({ deal: 1 });
    const pending = game.hint();
    game.move(move('1a'));
    expect(await pending).to.eql({ move: null, status: 'cancelled' });
    await game.solve();
    await game.updateComplete;
    expect([all(game, '.hinted'), notice(game), fired(game, 'hint')]).to.eql([[], '', []]);
  });

  it('three games each get their own, and their own saves', async () => {
    const games = [await mount({ deal: 1, lang: 'uk' }), await mount({ deal: 11982 }), await mount({ deal: 617 })];
    const hints = await Promise.all(games.map((game) => game.hint()));
    expect(hints.map(({ status }) => status)).to.eql(['winnable', 'lost', 'winnable']);
    expect(games.map((game, index) => game.move(hints[index].move ?? move('1a')))).to.eql([true, true, true]);
    const saved = Object.keys(localStorage).filter((key) => key.includes(':game:'));
    expect(saved.map((key) => JSON.parse(localStorage[key]).state)).to.have.members(games.map(({ state }) => state));
  });

  it('are gone with no-hints, as is all other help', async () => {
    const game = await mount({ deal: 1, 'no-hints': '', settings: { liveVerdict: true, warnOfLoss: true } });
    await playAll(game, LOSING_LINE);
    expect(await game.hint()).to.eql({ move: null, status: 'disabled' });
    expect([await game.undoToWinnable(), await game.solve()]).to.eql([false, { status: 'unknown' }]);
    await open(game, 'menu');
    expect(['Hint', 'Can I', 'Learn'].filter((label) => buttonOf(game, label))).to.eql([]);
    expect([one(game, '.verdict'), notice(game)]).to.eql([null, '']);
  });
});

describe('a lost game', () => {
  it('is called lost only when asked, and one button goes back to the last winnable position', async () => {
    const game = await mount({ deal: 1 });
    await playAll(game, LOSING_LINE);
    expect(notice(game)).to.equal('');
    expect(await game.hint()).to.eql({ move: null, status: 'lost' });
    await press(game, 'Back to where I could win');
    await noticeWith(game, `Move ${LOSING_LINE.length} lost the game: Eight of clubs to free cell 4.`);
    expect([game.moveCount, game.canRedo, await game.undoToWinnable()]).to.eql([LOSING_LINE.length - 1, true, false]);
  });

  it('says "no moves" only when there is none, and not after a win', async () => {
    const game = await mount({ deal: 1 });
    await playAll(game, STUCK_LINE);
    expect(notice(game)).to.equal('No move can save this game.');
    expect(await game.undoToWinnable()).to.equal(true);
    await winGame(game);
    expect(notice(game)).to.equal('');
  });

  it('blames the deal if it is impossible', async () => {
    const game = await mount({ deal: 11982 });
    await playAll(game, ['1a']);
    expect([await game.undoToWinnable(), game.moveCount]).to.eql([false, 1]);
    await noticeWith(game, 'This deal itself cannot be won.');
  });

  it('is announced when a known impossible deal opens, with another on offer and no way back', async () => {
    expect(notice(await mount({ deal: 11982, 'no-hints': '' }))).to.equal('');
    document.querySelector('.mounted').remove();
    const game = await mount({ deal: 11982 });
    expect([notice(game), Boolean(buttonOf(game, 'Next game'))]).to.eql([
      'This deal is known to be impossible to win.',
      true,
    ]);
    await playAll(game, ['1a']);
    await game.hint();
    await noticeWith(game, 'This deal itself cannot be won.');
    expect(buttonOf(game, 'Back to')).to.equal(undefined);
    await press(game, 'Close');
    expect(notice(game)).to.equal('');
  });

  it('is told on request, live, and by a warning with undo', async () => {
    const game = await mount({ deal: 1, settings: { liveVerdict: true, warnOfLoss: true } });
    await fromMenu(game, 'Can I still win?');
    await noticeWith(game, 'can still be won');
    expect(textOf(game, '.verdict')).to.equal('Winnable');
    await playAll(game, LOSING_LINE);
    await noticeWith(game, 'That move loses the game.');
    expect(textOf(game, '.verdict')).to.equal('Lost');
    await click(one(game, '[part=notice] button'));
    await until(() => textOf(game, '.verdict') === 'Winnable');
  });
});

describe('watching', () => {
  it('plays, pauses, steps and speeds up, and wins as assisted', async () => {
    const game = await mount({ deal: 2 });
    await playAll(game, (await game.solve()).moves.slice(0, -7));
    await watch(game);
    await press(game, 'Play');
    await press(game, 'Pause');
    const paused = game.moveCount;
    clock.jump(5000);
    await press(game, 'Next move');
    expect(game.moveCount).to.equal(paused + 1);
    expect(notice(game)).to.match(/→.*This /);
    await press(game, 'Speed');
    await press(game, 'Speed');
    await press(game, 'Play');
    clock.jump(7 * 500);
    expect(game.won).to.equal(true);
    expect([fired(game, 'move').at(-1).source, fired(game, 'win')[0].assisted]).to.eql(['solver', true]);
  });

  it('keeps its controls through a refused tap, Undo and Hint, and steps back', async () => {
    const game = await mount({ deal: 1 });
    await watch(game);
    await press(game, 'Previous move');
    for (let turn = 0; turn < 3; turn++) await press(game, 'Next move');
    const { moveCount } = game;
    await click(card(game, 'JD'));
    await press(game, 'Undo');
    await press(game, 'Hint');
    await press(game, 'Previous move');
    expect(notice(game)).to.include(`Move ${moveCount - 2} of`);
    await press(game, 'Next move');
    expect(game.moveCount).to.equal(moveCount - 1);
  });

  it('lets Undo take back its own moves, and none of the player’s', async () => {
    const game = await mount({ deal: 1 });
    await playAll(game, ['8a']);
    await watch(game);
    await press(game, 'Next move');
    await keys('z', 'z');
    expect([game.moveCount, notice(game)]).to.satisfy(([count, text]) => count === 1 && text.includes('Move 0 of'));
  });

  it('after a review of an unaided win, is shown and shared as help', async () => {
    const game = await mount({ deal: 1 });
    await playAll(game, ['8a']);
    await winGame(game);
    await press(game, 'Review');
    await until(() => one(game, '.timeline'));
    await press(game, 'Close');
    while (game.undo());
    await watch(game);
    await press(game, 'Next move');
    await winGame(game);
    await until(() => textOf(game, '.win').includes('With help'));
    await open(game, 'share');
    expect(textOf(game, 'dialog')).to.include('With help');
  });

  it('to the end is no win: it beats no score, and is not boasted of', async () => {
    history.replaceState(null, '', '#freecell=v1-4-5_43_2');
    const game = await mount({ shareable: '' });
    await game.watch();
    await press(game, 'Play');
    clock.jump(120_000);
    await until(() => one(game, '.win'));
    expect(textOf(game, '.win'))
      .to.include('does not count')
      .and.not.match(/You won|beat/);
    expect(game.statistics).to.deep.include({ won: 0, streak: 0, deals: [] });
    await open(game, 'share');
    expect(textOf(game, 'dialog')).to.include('Can you win it?');
  });

  it('gives way when the player reaches for a card', async () => {
    const game = await mount({ deal: 1 });
    await watch(game);
    await press(game, 'Play');
    await input(['move', ...pointOn(card(game, game.position.columns[0].at(-1)))], ['down']);
    expect(buttonOf(game, 'Play')).to.not.equal(undefined);
    await input(['up']);
    clock.jump(5000);
    await game.updateComplete;
    expect([fired(game, 'move').at(-1).source, notice(game)]).to.eql(['player', '']);
  });
});

it('a random deal with fewer cells or a difficulty is one that the solver wins', async () => {
  const game = await mount({ cells: 1 });
  await until(() => fired(game, 'deal').length);
  expect([game.cells, (await game.solve({ goal: 'first' })).status]).to.eql([1, 'solved']);
  await open(game, 'newGame');
  await choose(game, 'Free cells', '4');
  await choose(game, 'Difficulty', 'Easy');
  await press(game, 'Random deal');
  await until(() => fired(game, 'deal').length === 2);
  expect(game.cells).to.equal(4);
  game.state = game.state.replace('v1-4', 'v1-1');
  expect((await game.solve({ goal: 'first' })).status).to.equal('solved');
});

it('check() and watch() do what the menu does, and each verdict is an event', async () => {
  const game = await mount({ deal: 1 });
  expect([await game.check(), await game.watch()]).to.eql(['winnable', true]);
  await until(() => notice(game).startsWith('Move'));
  game.restart();
  await playAll(game, LOSING_LINE);
  expect([await game.check(), await game.watch()]).to.eql(['lost', false]);
  expect(fired(game, 'verdict').map(({ status, moveCount, deal }) => [status, moveCount, deal])).to.eql([
    ['winnable', 0, 1],
    ['lost', 5, 1],
  ]);
  game.noHints = true;
  expect([await game.check(), await game.watch()]).to.eql(['disabled', false]);
});
