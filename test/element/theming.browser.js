import { expect } from 'chai';
import {
  all,
  box,
  buttonOf,
  card,
  choose,
  loadGame,
  fired,
  mount,
  one,
  open,
  textOf,
  until,
  winGame,
} from '../support/table.js';

describe('a site’s own game', () => {
  it('no-toolbar leaves the buttons to the site', async () => {
    const game = await mount({ deal: 1, 'no-toolbar': '' });
    expect(all(game, 'button')).to.eql([]);
    await open(game, 'settings');
    expect(textOf(game, 'dialog h2')).to.equal('Settings');
  });

  it('the win, actions and menu slots show what it puts there', async () => {
    const game = await mount({ deal: 1 });
    const [win, actions, menu] = ['win', 'actions', 'menu'].map((slot) =>
      game.appendChild(Object.assign(document.createElement('a'), { slot, textContent: slot })),
    );
    const shown = () => [win, actions, menu].map((node) => node.getClientRects().length > 0);
    expect(shown()).to.eql([false, true, false]);
    await winGame(game);
    await open(game, 'menu');
    expect(shown()).to.eql([true, true, true]);
  });

  it('every part in the manifest is on something, and nothing has another', async () => {
    const [{ cssParts }] = (await (await fetch('/custom-elements.json')).json()).modules[0].declarations;
    const game = await mount({ deal: 1 });
    const seen = () => all(game, '[part]').flatMap(({ part }) => [...part].filter((name) => !/^.[CDHS]$/.test(name)));
    await game.hint();
    await game.updateComplete;
    const playing = seen();
    await winGame(game);
    await until(() => one(game, '.win'));
    expect([...new Set([...playing, ...seen()])]).to.have.members(cssParts.map(({ name }) => name));
    expect(['cell', 'foundation', 'column'].map((name) => all(game, `[part=${name}]`).length)).to.eql([4, 4, 8]);
  });

  it('properties and parts restyle it', async () => {
    const holder = box('--freecell-table:rgb(1,2,3);--freecell-card:rgb(4,5,6)');
    holder.innerHTML = '<style>freecell-game::part(toolbar){background:rgb(7,8,9)}</style>';
    const game = await mount({ deal: 1 }, holder);
    const colours = ['game', 'card', 'toolbar'].map(
      (part) => getComputedStyle(one(game, `[part~=${part}]`)).backgroundColor,
    );
    expect(colours).to.eql(['rgb(1, 2, 3)', 'rgb(4, 5, 6)', 'rgb(7, 8, 9)']);
  });

  it('messages change a text or add a language, and stay text', async () => {
    const game = await mount({ deal: 1, lang: 'fi-FI' });
    game.messages = { fi: { undo: '<img src=x>', aimTitle: 'Le but' } };
    await open(game, 'help');
    expect([buttonOf(game, '<img'), buttonOf(game, 'Redo')]).to.not.include(undefined);
    expect([one(game, 'img'), textOf(game, 'dialog h3')]).to.eql([null, 'Le but']);
  });
});

it('a site’s pictures replace ours by CSS alone, and its letters by a message', async () => {
  const holder = box();
  const [, css] = /## Your own cards[^]*?```css\n([^]+?)```/.exec(await (await fetch('/docs/theming.md')).text());
  holder.append(Object.assign(document.createElement('style'), { textContent: css.replaceAll('url(', 'url(data:,') }));
  const game = await mount({ deal: 1 }, holder);
  expect(['KH', '9H'].map((name) => getComputedStyle(card(game, name)).backgroundImage.includes(`${name}.`))).to.eql([
    true,
    true,
  ]);
  expect(getComputedStyle(card(game, 'KH').querySelector('[part=drawing]')).display).to.equal('none');
  game.messages = { en: { letter: { A: 'Т', K: 'К', Q: 'Д', J: 'В' } } };
  await game.updateComplete;
  expect(
    ['AS', 'KS', 'QS', 'JS', 'TS'].map((name) => card(game, name).querySelector('text').textContent.trim()).join(''),
  ).to.equal('ТКДВ10');
});

it('defaults hold until the player chooses otherwise, and a bad one is named', async () => {
  const game = await mount({ deal: 1, defaults: '{"theme":"dark","timer":false}' });
  const look = () => [one(game, '[part=game]').dataset.theme, Boolean(one(game, '[role=timer]'))];
  expect(look()).to.eql(['dark', false]);
  await open(game, 'settings');
  await choose(game, 'Theme', 'System');
  game.defaults = { theme: 'light', colour: 'red' };
  await game.updateComplete;
  expect(look()).to.eql(['system', true]);
  game.setAttribute('defaults', '{theme}');
  await game.updateComplete;
  expect(fired(game, 'game-error').map(({ code, message }) => `${code} ${message.split(': ').slice(1)}`)).to.eql([
    'bad-defaults colour,"red".',
    'bad-defaults JSON.',
  ]);
});

it('a second game on the page follows a change of theme', async () => {
  const [first, second] = [await mount({ deal: 1 }), await mount({ deal: 2 })];
  await open(first, 'settings');
  await choose(first, 'Theme', 'Dark');
  await second.updateComplete;
  expect(one(second, '[part=game]').dataset.theme).to.equal('dark');
});

it('a live verdict that is on by default judges the first deal', async () => {
  const game = await mount({ deal: 1, defaults: '{"liveVerdict":true}' });
  await until(() => game.shadowRoot.querySelector('.verdict.winnable'));
});

it('a chosen table and back outrank the site’s art, which is the default', async () => {
  await loadGame('klondike');
  const holder = box();
  holder.innerHTML = '<style>klondike-game::part(game), klondike-game::part(back) { background: rgb(1, 2, 3) }</style>';
  const game = await mount({ name: 'klondike', deal: 1 }, holder);
  const colours = () => ['.game', '.card .back'].map((part) => getComputedStyle(one(game, part)).backgroundColor);
  expect(colours()).to.eql(['rgb(1, 2, 3)', 'rgb(1, 2, 3)']);
  await open(game, 'settings');
  await choose(game, 'Table', 'Blue');
  await choose(game, 'Card backs', 'Green');
  expect(colours()).to.eql(['rgb(35, 74, 124)', 'rgb(23, 86, 61)']);
});

it('has twelve different court figures', async () => {
  const game = await mount({ deal: 1 });
  await until(() => one(game, 'symbol'));
  const figures = all(game, '[data-card] .picture use[width]').map((use) => one(game, use.getAttribute('href')));
  expect(new Set(figures.map((figure) => figure.querySelector('path').getAttribute('d'))).size).to.equal(12);
});

it('offers the next number only after a deal that was chosen by number', async () => {
  const game = await mount({ deal: 617 });
  const offersNext = async () => {
    await winGame(game);
    return (await until(() => one(game, '.win .row'))).textContent.includes(`#${game.deal + 1}`);
  };
  expect(await offersNext()).to.equal(true);
  game.newGame();
  expect(await offersNext()).to.equal(false);
});
