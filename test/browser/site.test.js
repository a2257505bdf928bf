/* What the owner of a solitaire site needs. */
import { expect } from 'chai';
import { dailyDeal } from '../../dist/lib/engine.js';
import { LOSING_LINE } from '../support/positions.js';
import {
  all,
  box,
  card,
  choose,
  fired,
  mount,
  notice,
  one,
  open,
  playAll,
  press,
  remount,
  textOf,
  until,
  winGame,
} from '../support/table.js';

describe('a daily contest', () => {
  it('names its date, in the deal and in the win, through a reload and a restart', async () => {
    const first = await mount({ deal: 'daily:2026-12-25' });
    await playAll(first, ['1a']);
    const game = await remount(first, {});
    game.restart();
    await winGame(game);
    expect([first.deal, dailyDeal('2026-12-25')]).to.eql([69762, 69762]);
    expect([...fired(first, 'deal'), ...fired(game, 'deal')].map(({ reason, daily }) => `${reason} ${daily}`)).to.eql([
      'new 2026-12-25',
      'resume 2026-12-25',
      'restart 2026-12-25',
    ]);
    expect(fired(game, 'win')[0].daily).to.equal('2026-12-25');
  });

  it('refuses a date that does not exist', async () => {
    const game = await mount({ deal: 'daily:2026-02-30' });
    expect(fired(game, 'game-error')[0]).to.include({
      code: 'bad-deal',
      message: 'A daily deal’s date is written as daily:2027-01-31.',
    });
  });

  it('can keep its deal when Next game is pressed', async () => {
    const game = await mount({ deal: 1 });
    game.addEventListener('next-game', (event) => event.preventDefault(), { once: true });
    await winGame(game);
    await press(game, 'Next game');
    expect([game.won, ...fired(game, 'next-game')]).to.eql([true, { type: 'next-game', deal: 1, cells: 4 }]);
    await press(game, 'Next game');
    expect(game.won).to.equal(false);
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

it('one file of messages translates everything, and an unknown key gets a warning', async () => {
  const { pl } = await (await fetch('/dist/messages/pl.json')).json();
  const game = await mount({ deal: 617, lang: 'cs' });
  const { warn } = console;
  const warnings = [];
  console.warn = (text) => warnings.push(text);
  game.messages = { cs: { ...pl, undoo: 'Zpět' } };
  await until(() => warnings.length).finally(() => (console.warn = warn));
  await game.hint();
  await game.updateComplete;
  expect([notice(game), warnings]).to.eql([
    'Czwórka kier – na wolne pole 1. Ten ruch odsłania piątkę karo.',
    ['freecell-game: unknown keys in messages: undoo'],
  ]);
});

it('the figures go on under a translator that swaps text nodes', async () => {
  const game = await mount({ deal: 1 });
  await playAll(game, ['1a']);
  for (const node of all(game, '[part=status] *').flatMap(({ childNodes }) => [...childNodes])) {
    if (node.nodeType === Node.TEXT_NODE && node.data.trim())
      node.replaceWith(Object.assign(document.createElement('font'), { textContent: node.data }));
  }
  await playAll(game, ['2b']);
  expect(textOf(game, '[part=status]')).to.include('Moves: 2');
  await until(() => textOf(game, '[role=timer]') !== '0:00');
});

it('a second game on the page follows a change of theme', async () => {
  const [first, second] = [await mount({ deal: 1 }), await mount({ deal: 2 })];
  await open(first, 'settings');
  await choose(first, 'Theme', 'Dark');
  await second.updateComplete;
  expect(one(second, '[part=game]').dataset.theme).to.equal('dark');
});
