import { expect } from 'chai';
import { CAPACITY, move, position } from '../support/positions.js';
import {
  all,
  box,
  card,
  click,
  drag,
  dragMove,
  fired,
  frame,
  input,
  mount,
  notice,
  one,
  pile,
  playAll,
  pointOn,
  press,
  seenPosition,
  stillness,
  textOf,
  until,
  winGame,
} from '../support/table.js';

const lastMove = (game) => {
  const { from, to, count } = fired(game, 'move').at(-1) ?? {};
  return { from, to, count };
};

it('a whole game is won by dragging, with one event for each move and one for the win', async () => {
  const game = await mount({ deal: 1, lang: 'uk' });
  const { moves } = await game.solve();
  for (const each of moves) {
    await dragMove(game, each);
    expect(lastMove(game)).to.eql(each);
  }
  expect(fired(game, 'move').map(({ source }) => source)).to.eql(moves.map(() => 'player'));
  expect(fired(game, 'win')).to.have.length(1);
  expect(fired(game, 'win')[0]).to.include({
    deal: 1,
    cells: 4,
    moveCount: moves.length,
    assisted: false,
    state: game.state,
  });
  await until(() => textOf(game, '[part~=win]').includes('Перемога!'));
  await press(game, 'Наступна гра');
  expect(game.moveCount).to.equal(0);
  expect(fired(game, 'deal')).to.have.length(2);
});

it('a run that is too long is refused, with both numbers', async () => {
  const game = await mount({ position: CAPACITY });
  expect(textOf(game, '[part=status]')).to.include('You can move 8 cards');
  await drag(card(game, 'QH'), pile(game, '2'));
  expect(notice(game)).to.equal('This run has 9 cards, but only 8 can move there now.');
  await drag(card(game, '8H'), pile(game, '7'));
  expect(notice(game)).to.equal('This run has 5 cards, but only 4 can move there now.');
  expect(seenPosition(game)).to.eql(CAPACITY);
  await drag(card(game, 'JS'), pile(game, '3'));
  expect(lastMove(game)).to.eql(move('13v8'));
});

it('other refusals say why', async () => {
  const game = await mount({ deal: 1 });
  await drag(card(game, '6S'), pile(game, 'h'));
  expect(notice(game)).to.include('needs the ace of spades');
  await drag(card(game, '6S'), pile(game, '2'));
  expect(notice(game)).to.include('other colour');
  await click(card(game, 'KD'));
  expect(notice(game)).to.include('covered');
  expect(game.moveCount).to.equal(0);
});

it('a drop is forgiving, and a held card shows its targets', async () => {
  const game = await mount({
    position: position(['* KH 8H', 'KS 9S', 'KC 9D', 'KD QD', 'QS', 'QC', 'QH', 'JS'], 'JC JD JH -'),
  });
  const [x, y] = pointOn(card(game, '8H'));
  const [between] = pointOn(pile(game, '3'));
  await input(['move', x, y], ['down'], ['move', between - 25, y - 100]);
  expect(all(game, '.target').map(({ dataset }) => dataset.card ?? dataset.pile)).to.have.members(['9S', 'd']);
  await input(['up']);
  expect(lastMove(game)).to.eql(move('12'));
});

it('a triple tap plays one card, and a tap that slides is still a tap', async () => {
  const game = await mount({ deal: 1 });
  const [x, y] = pointOn(card(game, '6S'), 30);
  await input(['move', x, y], ['down'], ['up'], ['down'], ['up'], ['down'], ['up']);
  expect(game.moveCount).to.equal(1);
  const [x2, y2] = pointOn(card(game, '9C'));
  await input(['move', x2, y2], ['down'], ['move', x2 + 4, y2 + 5], ['up']);
  expect(game.position.cells).to.eql(['6S', '9C', null, null]);
});

it('part of a run goes to the empty column of one’s choice, by drag and by taps alone', async () => {
  const game = await mount({ position: CAPACITY, settings: { tap: 'pick' } });
  await drag(card(game, '6H'), pile(game, '8'));
  expect(lastMove(game)).to.eql(move('18v3'));
  game.undo();
  await game.updateComplete;
  await click(card(game, '5S'));
  await click(pile(game, '8'));
  expect(lastMove(game)).to.eql(move('18v2'));
});

it('undo and redo during animation leave the screen equal to the state', async () => {
  const game = await mount({ deal: 2 }, box('--freecell-duration:120ms'));
  const { moves } = await game.solve();
  const start = game.position;
  game.move(moves[0]);
  game.undo();
  expect(game.position).to.eql(start);
  expect(game.events.map(({ type }) => type)).to.eql(['deal', 'move', 'undo']);
  for (const [index, each] of moves.slice(0, -1).entries()) {
    game.move(each);
    await (index % 2 ? frame() : game.updateComplete);
    if (index % 3 === 0 && game.undo()) await frame().then(() => game.redo());
  }
  await press(game, 'Undo');
  await stillness(game);
  expect(seenPosition(game)).to.eql(game.position);
});

it('the card that moved stays marked, with animation off too', async () => {
  const game = await mount({ deal: 1, settings: { motion: 'off' } }, box('--freecell-duration:1s'));
  await click(card(game, '6S'));
  expect(game.shadowRoot.getAnimations()).to.eql([]);
  expect(getComputedStyle(one(game, '[data-card="6S"] svg')).boxShadow).to.not.equal('none');
  expect(getComputedStyle(one(game, '[data-card="9C"] svg')).boxShadow).to.equal('none');
});

it('a won table has no card marked as moved', async () => {
  const game = await mount({ deal: 1, settings: { motion: 'off' } });
  await winGame(game);
  await until(() => all(game, '.card.home').length === 52);
  expect(all(game, '.moved')).to.have.length(0);
});

it('holding a buried card, or the right button, shows it whole and plays nothing', async () => {
  const game = await mount({ deal: 1 });
  const onTop = () => game.shadowRoot.elementFromPoint(...pointOn(card(game, 'KD'), 60)).dataset.card;
  // WebKit's WebDriver can press the right button, but never lets it go.
  for (const button of navigator.vendor.startsWith('Apple') ? [0] : [0, 2]) {
    await input(['move', ...pointOn(card(game, 'KD'))], ['down', button]);
    await until(() => onTop() === 'KD');
    await input(['up', button]);
    await until(() => onTop() !== 'KD');
  }
  expect([game.moveCount, notice(game)]).to.eql([0, '']);
});

it('the grabbed point stays under the pointer when an ancestor is scaled, shifted and scrolled', async () => {
  const scroller = box('height:500px;overflow:auto;transform:translate(40px,20px) scale(0.7,0.8)');
  const game = await mount({ deal: 1, height: 700 }, scroller);
  scroller.scrollTop = 60;
  const [x, y] = pointOn(card(game, '6S'));
  const slip = () => Math.hypot(...pointOn(card(game, '6S')).map((value, axis) => value - [x + 150, y - 60][axis]));
  await input(['move', x, y], ['down'], ['move', x + 50, y], ['move', x + 150, y - 60]);
  expect(slip()).to.be.at.most(2);
  scroller.scrollTop = 20;
  await until(() => slip() <= 2);
  await input(['up']);
});

it('the same gestures make the same moves on a right-to-left page', async () => {
  const game = await mount({ deal: 1 }, Object.assign(box(), { dir: 'rtl' }));
  expect(pointOn(pile(game, '1'))[0]).to.be.below(pointOn(pile(game, '8'))[0]);
  await dragMove(game, move('1c'));
  expect(lastMove(game)).to.eql(move('1c'));
});

it('moved in the page in the middle of a drag, the game goes on', async () => {
  const game = await mount({ deal: 1 });
  await dragMove(game, move('2a'));
  const [x, y] = pointOn(card(game, '6S'));
  await input(['move', x, y], ['down'], ['move', x + 80, y + 40]);
  box().append(game);
  await input(['move', x + 90, y], ['up']);
  expect(seenPosition(game)).to.eql(game.position);
  await dragMove(game, move('1b'));
  expect([game.moveCount, fired(game, 'deal').length]).to.eql([2, 1]);
});

it('a card that is held, then dragged and refused, goes back in sight', async () => {
  const game = await mount({ deal: 1 });
  for (const name of ['3D', '8C', '2C']) await click(card(game, name));
  await drag(card(game, 'JH'), card(game, 'QC'));
  const [x, y] = pointOn(card(game, 'QC'));
  await input(['move', x, y], ['down']);
  await until(() => one(game, '.peek'));
  await input(['move', x, y + 14], ['move', ...pointOn(pile(game, '5'))], ['up']);
  expect([game.moveCount, game.shadowRoot.elementFromPoint(x, y).dataset.card]).to.eql([4, 'QC']);
});

it('a refusal speaks of the pile that was aimed at', async () => {
  const game = await mount({ deal: 1 });
  await drag(card(game, '6S'), one(game, '[data-suit=H]'));
  expect(notice(game)).to.equal('This foundation is for hearts only.');
  await playAll(game, ['6a', '6b']);
  await click(one(game, '[data-suit=C]'));
  expect(notice(game)).to.equal('A card on a foundation stays there.');
});

it('an empty destination says that it halves the limit, and a limit past any run is not a number', async () => {
  const game = await mount({ position: CAPACITY });
  await drag(card(game, '8H'), pile(game, '7'));
  expect(textOf(game, '[part=notice]')).to.include('halves the limit');
  await drag(card(game, 'QH'), pile(game, '2'));
  expect(textOf(game, '[part=notice]')).to.not.include('halves');
  const roomy = await mount({ position: position(['*', 'KS', 'KC', 'KD']) });
  expect(textOf(roomy, '[part=status]')).to.include('You can move any run');
});
