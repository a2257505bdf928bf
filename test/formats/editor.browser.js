import { expect } from 'chai';
import { type } from '../support/clipboard.js';
import { all, click, keys, mount, one, open, press, remount, textOf, until } from '../support/table.js';

const tap = (game, name) => click(one(game, `.pack-of-cards [aria-label="${name}"]`));

it('five taps find a Windows deal, a draft outlasts a reload, and the answer is a list', async () => {
  let game = await mount({ deal: 5 });
  await open(game, 'menu');
  await press(game, 'Solve a game');
  await until(() => one(game, '.draft'));
  for (const name of ['jack of diamonds', 'two of diamonds', 'nine of spades']) await tap(game, name);
  await click(one(game, '.draft [aria-label="nine of spades"]'));
  await tap(game, 'nine of hearts');
  game = await remount(game, { deal: 5 });
  await open(game, 'solve');
  for (const name of ['jack of clubs', 'five of diamonds']) await tap(game, name);
  await press(game, 'Clear');
  await press(game, 'Undo');
  await press(game, 'Fill in deal #1');
  await press(game, 'Solve');
  await until(() => one(game, '.answer'));
  expect(textOf(game, '.answer li')).to.match(/Column \d →/);
  expect([all(game, '.answer li').length > 30, game.deal, game.moveCount]).to.eql([true, 5, 0]);
});

it('a text is previewed as it is typed, and the ticks on its answer outlast a reload', async () => {
  let game = await mount({ deal: 5 });
  await open(game, 'solve');
  await press(game, 'Text or number');
  expect(textOf(game, '.example')).to.include('Freecells:');
  type(game, '#1\n1a 2a');
  await until(() => textOf(game, '[role=alert]').includes('against the rules'));
  type(game, '#1\n1a');
  await until(() => one(game, '.draft .extra [aria-label="six of spades"]'));
  await press(game, 'Solve');
  await click(await until(() => all(game, '.answer input')[1]));
  const answer = textOf(game, '.answer');
  game = await remount(game, { deal: 5 });
  await open(game, 'solve');
  await until(() => one(game, '.answer'));
  expect(textOf(game, '.answer')).to.equal(answer);
  expect(all(game, '.answer input').flatMap(({ checked }, index) => (checked ? index : []))).to.eql([0, 1]);
});

it('a card that is taken off goes back where it was', async () => {
  const game = await mount({ deal: 5 });
  await open(game, 'solve');
  await press(game, 'Text or number');
  await until(() => game.shadowRoot.activeElement?.matches('textarea'));
  type(game, '#1');
  await press(game, 'Solve');
  await until(() => one(game, '.answer'));
  await press(game, 'Change the board');
  const board = textOf(game, '.draft');
  for (let taps = 0; taps < 2; taps++) await click(one(game, '.draft [aria-label="king of diamonds"]'));
  expect(textOf(game, '.draft')).not.to.equal(board);
  await tap(game, 'king of diamonds');
  expect(textOf(game, '.draft')).to.equal(board);
});

it('arrow keys move over the pack', async () => {
  const game = await mount({ deal: 5 });
  await open(game, 'solve');
  one(game, '.pack-of-cards button').focus();
  await keys('ArrowLeft', 'ArrowUp', 'Enter');
  await until(() => one(game, '.draft [aria-label="king of hearts"]'));
});

it('a text that is pasted anywhere in the editor can be played instead', async () => {
  const game = await mount({ deal: 5 });
  await open(game, 'solve');
  const clipboardData = { files: [], getData: () => 'https://example.test/?deal=617' };
  document.body.dispatchEvent(Object.assign(new Event('paste', { bubbles: true }), { clipboardData }));
  await until(() => textOf(game, 'dialog').includes('Deal #617'));
  await press(game, 'Play it here');
  expect([game.deal, one(game, 'dialog')]).to.eql([617, null]);
});

it('the menu has a box for pasting only where there is no editor', async () => {
  for (const [attributes, entry] of [
    [{}, 'Copy this game'],
    [{ 'no-hints': '' }, 'Paste or copy a game'],
  ]) {
    const game = await mount({ deal: 1, ...attributes });
    await open(game, 'menu');
    expect(one(game, 'details button').textContent.trim()).to.equal(entry);
  }
});

it('there is no editor without hints, or in a contest', async () => {
  for (const attributes of [{ 'no-hints': '' }, { locked: 'deal' }]) {
    const game = await mount({ deal: 1, ...attributes });
    await open(game, 'solve');
    expect(one(game, 'dialog')).to.equal(null);
  }
});
