import { expect } from 'chai';
import { all, box, card, frame, input, mount, one, pile, playAll, pointOn, seenPosition } from '../support/table.js';

const slowly = () => mount({ deal: 1 }, box('--freecell-duration:60s'));

it('a gliding card is grabbed where it will land', async () => {
  const game = await slowly();
  await playAll(game, ['1a']);
  const [x, y] = pointOn(pile(game, 'a'), 30);
  await input(['move', x, y], ['down'], ['move', x + 14, y], ['move', ...pointOn(pile(game, 'c'), 30)], ['up']);
  expect(game.position.cells).to.eql([null, null, '6S', null]);
});

it('a new game is dealt from a pack, with no blank card, and a key cuts that short', async () => {
  const game = await slowly();
  game.newGame(2);
  await frame();
  const pack = one(game, '.pack').getBoundingClientRect();
  const last = card(game, game.position.columns[3].at(-1)).getBoundingClientRect();
  expect([last.left, last.top]).to.eql([pack.left, pack.top]);
  expect(all(game, '.card .picture').filter((node) => !node.getBoundingClientRect().height)).to.eql([]);
  one(game, '.board').focus();
  await input(['keyDown', 'ArrowRight'], ['keyUp', 'ArrowRight']);
  expect(seenPosition(game)).to.eql(game.position);
});

it('a new size sets no card gliding', async () => {
  const game = await slowly();
  game.parentNode.style.width = '400px';
  await frame();
  expect([seenPosition(game), game.shadowRoot.getAnimations().length]).to.eql([game.position, 0]);
});
