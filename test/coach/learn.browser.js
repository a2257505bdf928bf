import { expect } from 'chai';
import { legalMoves } from '../../dist/lib/engine.js';
import { puzzle } from '../../dist/lib/solver.js';
import { LOSING_LINE } from '../support/positions.js';
import {
  all,
  buttonOf,
  card,
  click,
  drag,
  fired,
  keys,
  mount,
  notice,
  one,
  open,
  pile,
  playAll,
  press,
  remount,
  seenPosition,
  textOf,
  until,
  winGame,
} from '../support/table.js';

const noticeWith = (game, text) => until(() => notice(game).includes(text), `a notice with "${text}"`);

async function learn(game, label) {
  await open(game, 'learn');
  await press(game, label);
}

function dragOn(game, { from, to, count }) {
  const { columns, cells } = seenPosition(game);
  const name = from >= 'a' ? cells['abcd'.indexOf(from)] : columns[from - 1].at(-count);
  return drag(card(game, name), pile(game, to === 'h' ? `h${name[1]}` : to));
}

it('a losing moment is tried again, leaves the game as it was, and comes back as a puzzle', async () => {
  const game = await mount({ deal: 1 });
  await playAll(game, LOSING_LINE);
  const [{ state }, events] = [game, game.events.length];
  await learn(game, 'Review');
  await until(() => one(game, '.moment'));
  expect(textOf(game, '.moment'))
    .to.include('Move 5 lost the game')
    .and.include('last free cell')
    .and.include('Better');
  await click(one(game, '.moment button'));
  await noticeWith(game, 'lost here');
  await click(card(game, '8C'));
  await noticeWith(game, 'Not that move. It fills');
  await press(game, 'Show me');
  await press(game, 'Next move');
  await noticeWith(game, 'Better:');
  all(game, '.reel button').at(-1).scrollIntoView({ block: 'nearest' });
  await click(all(game, '.reel button').at(-1));
  await noticeWith(game, 'foundation');
  await keys('Escape');
  await noticeWith(game, 'lost here');
  await click(card(game, 'TC'));
  await noticeWith(game, 'Right!');

  await keys('Escape');
  expect([game.state, game.events.length, seenPosition(game)]).to.eql([state, events, game.position]);

  await learn(game, 'From your own games');
  await noticeWith(game, 'lost here');
  await click(card(game, 'TC'));
  await noticeWith(game, 'Right!');
  await press(game, 'Next');
  await until(() => buttonOf(game, 'Daily puzzle'));
  expect(buttonOf(game, 'From your own games')).to.equal(undefined);
});

it('a lost game that is given up can be reviewed from Statistics, and its habit practised', async () => {
  const game = await mount({ deal: 1 });
  await playAll(game, LOSING_LINE);
  game.newGame(2);
  await until(() => localStorage['freecell-game:past']?.includes('habit'));
  await open(game, 'statistics');
  expect(textOf(game, 'dialog')).to.include('filling the last free cell');
  await press(game, 'Deal #1');
  await until(() => textOf(game, '.moment').includes('Move 5 lost the game'));
  await open(game, 'statistics');
  await press(game, 'Practise this');
  await noticeWith(game, 'lost here');
  expect(game.deal).to.equal(2);
});

it('the run’s puzzle is the same after leaving it and after a reload', async () => {
  let game = await mount({ deal: 1 });
  const numbers = [];
  while (numbers.length < 2) {
    await learn(game, 'Puzzle run');
    await noticeWith(game, 'Find one that wins');
    numbers.push(game.puzzle);
    game = await remount(game, { deal: 1 });
  }
  expect(numbers[1]).to.equal(numbers[0]);
});

it('a first visit points to the lesson, once', async () => {
  const game = await mount({});
  await noticeWith(game, 'A lesson');
  game.newGame();
  await game.updateComplete;
  expect(notice(game)).to.equal('');
});

it('the win panel and the review have one par, and the win stays unaided', async () => {
  const game = await mount({ deal: 617 });
  await playAll(game, ['1a']);
  await winGame(game);
  const [par] = await until(() => /Par: \d+/.exec(textOf(game, '.win')));
  await press(game, 'Review');
  await until(() => textOf(game, 'dialog').includes(par));
  await press(game, 'Close');
  expect([textOf(game, '.win').includes('With help'), game.statistics.deals[0].assisted]).to.eql([false, false]);
});

it('a site’s puzzle tells whether it was solved at the first try, even past a reload, and is no game', async () => {
  const { position, answers } = await puzzle(123);
  const wrong = legalMoves(position).find(
    (move) => !answers.some((each) => JSON.stringify(each) === JSON.stringify(move)),
  );
  let game = await mount({ puzzle: 123 });
  await noticeWith(game, 'Find one that wins');
  expect(seenPosition(game)).to.eql(position);
  await dragOn(game, answers.at(-1));
  await noticeWith(game, 'decides nothing');
  await dragOn(game, wrong);
  await noticeWith(game, 'Not that move');
  game = await remount(game, { puzzle: 123 });
  await noticeWith(game, 'Find one that wins');
  await dragOn(game, answers[0]);
  await noticeWith(game, 'Right!');

  game.puzzle = 124;
  const next = await puzzle(124);
  await until(() => textOf(game, '[part=status]').includes('Puzzle 124'));
  await dragOn(game, next.answers[0]);
  await until(() => textOf(game, '[part=status]').includes('1 in a row'));
  expect(fired(game, 'puzzle')).to.eql([
    { type: 'puzzle', number: 123, firstTry: false },
    { type: 'puzzle', number: 124, firstTry: true },
  ]);
  expect([game.statistics.played, fired(game, 'move')]).to.eql([0, []]);
});

it('a bad puzzle is refused, and under no-hints there is none', async () => {
  const game = await mount({ deal: 1, puzzle: 'hard' });
  expect((await until(() => fired(game, 'game-error')[0])).code).to.equal('bad-puzzle');
  game.puzzle = 'daily';
  await noticeWith(game, 'Find one that wins');
  game.noHints = true;
  await open(game, 'learn');
  expect([one(game, 'dialog'), seenPosition(game)]).to.eql([null, game.position]);
});

it('the first game is played by keys, is spoken, and takes only the move that it teaches', async () => {
  const game = await mount({ deal: 1 });
  await learn(game, 'Your first game');
  await noticeWith(game, 'You win by');
  expect(textOf(game, '.spoken')).to.include('Ace of hearts to the foundation');
  await keys('3', '2');
  await noticeWith(game, 'first try the marked move');
  await keys('1', '9', '3', '2', '4', '0', '2', '5', '0', '2');
  await noticeWith(game, 'One rule is left');
  await keys('n');
  await noticeWith(game, 'must wait');
  await click(card(game, 'JH'));
  await click(card(game, '7S'));
  await noticeWith(game, 'That is all');
  await press(game, 'Next');
  expect([all(game, '[data-card]').length, seenPosition(game), game.moveCount]).to.eql([52, game.position, 0]);
});

it('one group sets how much help to give, and shows what defaults have set', async () => {
  const game = await mount({ deal: 1, defaults: '{"warnOfLoss":true}' });
  await open(game, 'settings');
  expect(all(game, '.group input').map(({ checked }) => checked)).to.eql([false, true, false]);
  one(game, 'dialog .body').scrollTop = 1000;
  await click(all(game, '.group input')[2]);
  await until(() => textOf(game, '.verdict') === 'Winnable');
});
