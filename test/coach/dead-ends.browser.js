import { expect } from 'chai';
import { parseMoves } from '../../dist/lib/spider/engine.js';
import { all, at, click, fired, loadGame, mount, playAll, press, textOf, until } from '../support/table.js';

before(() => Promise.all(['klondike', 'spider'].map(loadGame)));

const STUCK = 'No move can save this game.';
const WAY_BACK = 'Back to where I could win';
const bar = (game) => textOf(game, '[part=notice]');
const offers = (game) => all(game, '.notice .ways button').map((button) => button.textContent.trim());

async function stuckSpider(attributes) {
  const game = await mount({ name: 'spider', deal: 5, suits: 4, ...attributes });
  await playAll(game, parseMoves(game.position, 's s s s s 23 53'));
  return game;
}

it('a dead end is told once, even under no-hints, with the ways out', async () => {
  const game = await stuckSpider({ 'no-hints': '' });
  const [{ deal, moveCount }] = fired(game, 'stuck');
  expect([deal, fired(game, 'stuck').length, offers(game)]).to.eql([5, 1, ['Undo', 'New game']]);
  expect(game.events[game.events.findIndex(({ type }) => type === 'stuck') - 1]).to.include({
    type: 'move',
    moveCount,
  });
  await press(game, 'New game');
  await press(game, 'Restart');
  expect([game.moveCount, bar(game).includes(STUCK)]).to.eql([0, false]);
});

it('a dead end outlasts a refusal, Undo and Redo, and shows beside the notice of a kept game', async () => {
  const game = await stuckSpider();
  await until(() => offers(game).includes(WAY_BACK));
  await click(at(game, '1-0'));
  expect(all(game, '.notice p')).to.have.length(2);
  await press(game, 'Undo');
  await press(game, 'Redo');
  expect(bar(game)).to.contain(STUCK);
  const { state } = game;
  game.newGame(6);
  await playAll(game, parseMoves(game.position, 's'));
  game.state = state;
  await game.updateComplete;
  expect(bar(game)).to.contain(STUCK).and.contain('kept');
});

it('no way back is offered where the start itself is lost', async () => {
  const board = 'Foundations: QC QD 9H 9S|Stock: QH|: <TH> <TS> <JS> <QS> <KC> <KD> <KH> <KS> JH|:|:|:|:|:|:';
  const game = await mount({ name: 'klondike', board: board.replaceAll('|', '\n') });
  await playAll(game, [{ from: 's', to: 'w', count: 1 }]);
  expect((await game.solve()).status).to.equal('unsolvable');
  await game.updateComplete;
  expect(offers(game)).to.eql(['Undo', 'Review', 'New game']);
});
