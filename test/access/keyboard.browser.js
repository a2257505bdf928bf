import { expect } from 'chai';
import { CAPACITY, move } from '../support/positions.js';
import { box, card, click, fired, input, keys, mount, one, pointOn, press, textOf, until } from '../support/table.js';

async function seated(options) {
  const game = await mount(options);
  one(game, '[part=board]').focus();
  return game;
}

const played = (game) => fired(game, 'move').map(({ from, to, count }) => ({ from, to, count }));
const spoken = (game) => textOf(game, '.spoken');

it('the board is one tab stop', async () => {
  const holder = box();
  holder.append(document.createElement('input'));
  const game = await mount({ deal: 1 }, holder);
  holder.firstChild.focus();
  await keys('Tab');
  expect(game.shadowRoot.activeElement.part.value).to.equal('board');
  await keys('Tab');
  expect(game.shadowRoot.activeElement.localName).to.equal('button');
});

it('arrows and Enter move a card, and Escape puts it back', async () => {
  const game = await seated({ deal: 1 });
  await keys('ArrowRight', 'Enter', 'Escape');
  expect(spoken(game)).to.equal('Put back.');
  await keys(' ', 'ArrowUp', 'ArrowRight', 'Enter');
  expect(played(game)).to.eql([move('2c')]);
});

it('the Windows digits play, and letters undo, redo, hint and start a game', async () => {
  const game = await seated({ deal: 1 });
  await keys('6', '0', '6', '0');
  expect(played(game)).to.eql([move('6a'), move('6b')]);
  await keys('z', 'Control+z', 'y');
  expect(game.moveCount).to.equal(1);
  await keys('h');
  await until(() => fired(game, 'hint').length);
  await keys('n');
  await until(() => one(game, 'dialog'));
  await keys('Escape');
  expect([one(game, 'dialog'), game.shadowRoot.activeElement.part.value]).to.eql([null, 'board']);
});

it('any part of a run goes to an empty column', async () => {
  const game = await seated({ position: CAPACITY });
  await keys('1', '7', 'z', '1', 'ArrowDown', '8', 'z');
  await keys('ArrowRight', 'ArrowUp', 'Enter', 'ArrowLeft', 'Enter');
  expect(played(game)).to.eql([move('17v4'), move('18v3'), move('18v2')]);
});

it('a move is told once, with what it uncovers, and the focus stays', async () => {
  const game = await seated({ position: CAPACITY });
  await keys('1', '3');
  expect(spoken(game)).to.equal(
    'Run of 8, jack of spades to four of hearts onto the queen of diamonds in column 3. Uncovers the queen of hearts.',
  );
  expect(game.shadowRoot.activeElement.part.value).to.equal('board');
  expect(game.shadowRoot.querySelectorAll('[role=status], [role=alert], [aria-live]')).to.have.length(1);
});

it('keys read a pile and the board, and find a card', async () => {
  const game = await seated({ deal: 1, lang: 'uk' });
  await keys('ArrowRight', 'ArrowRight', 'r');
  expect(spoken(game)).to.match(/^Стовпець 3: чирвова дев’ятка; /);
  await keys('b');
  expect(spoken(game)).to.include('Вільна комірка 1: порожньо.').and.include('Стовпець 8:');
  await keys('f');
  await until(() => one(game, 'dialog'));
  await keys('Tab', 'Tab', 'Tab', 'Tab', 'Enter');
  expect(spoken(game)).to.equal('Трефовий туз: стовпець 6, під 2 картами.');
});

it('keys count only while the game has the focus, and those it takes do not reach the page', async () => {
  const game = await mount({ deal: 1 });
  const heard = [];
  const listen = ({ key }) => heard.push(key);
  document.addEventListener('keydown', listen);
  await keys('1', '0');
  expect(game.moveCount).to.equal(0);
  one(game, '[part=board]').focus();
  await keys('1', '0', 'x');
  document.removeEventListener('keydown', listen);
  expect([game.moveCount, ...heard]).to.eql([1, '1', '0', 'x']);
});

describe('as in Windows', () => {
  it('F2 deals, F3 asks for a number and F4 shows the statistics', async () => {
    const game = await mount({ deal: 1 });
    one(game, '.board').focus();
    await keys('F2');
    expect(fired(game, 'deal')).to.have.length(2);
    await keys('F3');
    await until(() => game.shadowRoot.activeElement?.name === 'deal');
    await keys('7', 'Enter', 'F4');
    await until(() => textOf(game, 'dialog h2') === 'Statistics');
    expect(game.deal).to.equal(7);
  });

  it('a double click sends a card to a free cell', async () => {
    const game = await mount({ deal: 617, settings: { tap: 'pick' } });
    await input(['move', ...pointOn(card(game, 'QH'))], ['down'], ['up'], ['down'], ['up']);
    expect(game.position.cells[0]).to.equal('QH');
  });
});

it('the focus returns to the site’s own button', async () => {
  const holder = box();
  const button = holder.appendChild(Object.assign(document.createElement('button'), { textContent: 'More' }));
  const game = await mount({ deal: 1, 'no-toolbar': '' }, holder);
  button.addEventListener('click', () => game.openDialog('menu'));
  await click(button);
  await until(() => one(game, 'dialog'));
  await keys('Escape');
  expect(document.activeElement).to.equal(button);
});

it('keys work after a click on the status line or the clock', async () => {
  const game = await mount({ deal: 1 });
  await click(one(game, '[part=status] span'));
  await keys('Enter', '0');
  await click(one(game, '[role=timer]'));
  await keys('p', '2', '0');
  expect([game.paused, game.moveCount]).to.eql([false, 2]);
});

it('in a site’s dialog, Escape closes our menu or puts a card back, and only then closes the site’s', async () => {
  const dialog = box().appendChild(Object.assign(document.createElement('dialog'), { style: 'width:700px' }));
  const game = await mount({ deal: 1 }, dialog);
  dialog.showModal();
  await press(game, 'More');
  await until(() => one(game, 'dialog'));
  await keys('Escape');
  await keys('1', 'Escape');
  const [x, y] = pointOn(card(game, '6S'));
  await input(['move', x, y], ['down'], ['move', x + 40, y + 40]);
  await keys('Escape');
  await input(['up']);
  const held = new KeyboardEvent('keydown', { key: 'Escape', repeat: true, composed: true, cancelable: true });
  expect(one(game, '.board').dispatchEvent(held)).to.equal(false);
  expect([dialog.open, one(game, 'dialog'), one(game, '.held'), game.moveCount]).to.eql([true, null, null, 0]);
  await keys('Escape');
  expect(dialog.open).to.equal(false);
});
