import { expect } from 'chai';
import { all, box, buttonOf, mount, notice, open, playAll, textOf, until } from '../support/table.js';

describe('language', () => {
  const isUkrainian = (game) => Boolean(buttonOf(game, 'Нова гра'));

  it('follows the element and the page at once, and keeps the game', async () => {
    const game = await mount({ deal: 1 }, box().attachShadow({ mode: 'open' }));
    await playAll(game, ['1a']);
    document.documentElement.lang = 'uk_UA';
    await until(() => isUkrainian(game));
    game.lang = '!!';
    await until(() => !isUkrainian(game));
    game.lang = 'UK';
    await until(() => isUkrainian(game));
    expect([game.moveCount, game.canUndo]).to.eql([1, true]);
  });

  it('takes the player’s setting, unless the element has its own', async () => {
    const [free, fixed] = [await mount({ settings: { language: 'uk' } }), await mount({ lang: 'en' })];
    expect([free, fixed].map(isUkrainian)).to.eql([true, false]);
    await open(fixed, 'settings');
    expect(textOf(fixed, 'dialog')).to.not.include('Language');
  });
});

describe('a whole language file', () => {
  /** English, with each text changed. */
  async function madeUp(change) {
    const file = await (await fetch('/dist/locales/en.json')).json();
    for (const texts of Object.values(file))
      for (const key of Object.keys(texts)) if (!key.startsWith('letter')) texts[key] = change(texts[key]);
    return file;
  }

  it('that is 40% longer fits a phone', async () => {
    const game = await mount({ deal: 1, lang: 'eo' }, box('width:360px'));
    game.messages = {
      eo: await madeUp((text) => `${text} ${'xx '.repeat(text.length).slice(0, 0.4 * text.length - 1)}`),
    };
    await until(() => textOf(game, '.tool').includes('x'));
    for (const name of ['newGame', 'menu', 'settings', 'statistics', 'calendar', 'help']) {
      await open(game, name);
      expect(
        all(game, '.toolbar, dialog .body').filter((node) => node.scrollWidth > node.clientWidth).length,
        name,
      ).to.equal(0);
    }
  });

  it('that runs from right to left turns the words round, and not the table or the calendar’s months', async () => {
    const game = await mount({ deal: 1, lang: 'fa' });
    game.messages = { fa: await madeUp((text) => `ب${text}`) };
    await open(game, 'calendar');
    const directions = ['.status', 'dialog', '.board'].map(
      (selector) => getComputedStyle(all(game, selector)[0]).direction,
    );
    expect(directions).to.eql(['rtl', 'rtl', 'ltr']);
    expect(textOf(game, '.month h3')).to.include('دسامبر');
  });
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
    '4♥\ufe0e → Wolne pole. Ten ruch odsłania piątkę karo.',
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
