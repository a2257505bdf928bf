/* The script-tag file on difficult pages, each in a frame of its own. */
import { expect } from 'chai';
import { move } from '../support/positions.js';
import { box, buttonOf, notice, one, open, press, textOf, until } from '../support/table.js';

const OTHER = document.querySelector('meta[name=other-origin]').content;
const GAME = '<freecell-game deal="1" lang="uk"></freecell-game>';
const script = (src = '/files/freecell-game.js', more = '') => `<script src="${src}" ${more}></script>`;

const setDown = (id, now) => fetch(`/down?id=${id}&now=${now}`);

async function visit(html, csp = '') {
  const frame = Object.assign(document.createElement('iframe'), { width: 780, height: 600 });
  frame.src = `/page?${new URLSearchParams({ html, csp })}`;
  frame.style.cssText = 'position:fixed;left:0;top:0;border:0';
  box().append(frame);
  const game = await until(() => frame.contentDocument?.querySelector('freecell-game'));
  const page = frame.contentWindow;
  const ready = () => until(() => page.seen.some((line) => line.startsWith('deal')));
  const troubles = () => [...page.seen].filter((line) => !line.startsWith('deal'));
  return { game, page, ready, troubles };
}

async function playsWell(html, csp) {
  const { game, ready, troubles } = await visit(html, csp);
  await ready();
  const hint = await game.hint();
  expect(hint.status).to.equal('winnable');
  expect(game.move(hint.move)).to.equal(true);
  await open(game, 'help');
  expect(textOf(game, 'dialog h3')).to.equal('Мета гри');
  expect(one(game, '[data-card]').offsetWidth).to.be.above(40);
  expect(troubles()).to.eql([]);
}

const policy = (sources) =>
  `default-src 'none'; script-src ${sources}; require-trusted-types-for 'script'; trusted-types lit-html`;

it('plays under a strict policy with Trusted Types', () =>
  playsWell(script() + GAME, policy(`'self' 'wasm-unsafe-eval'`)));

it('plays under a strict policy from another origin', () =>
  playsWell(script(`${OTHER}/files/cors/freecell-game.js`) + GAME, policy(`'self' ${OTHER} 'wasm-unsafe-eval'`)));

for (const [name, tag] of Object.entries({
  'as a module': script(undefined, 'type="module"'),
  'from a subfolder, with a query': script('/files/a/b/freecell-game.js?v=2', 'defer'),
  'as a module from another origin': script(`${OTHER}/files/cors/freecell-game.js?v=2`, 'type="module"'),
  'from another origin without CORS': script(`${OTHER}/files/freecell-game.js`),
  'under a base address': `<base href="/elsewhere/">${script()}`,
})) {
  it(`plays ${name}`, () => playsWell(tag + GAME));
}

it('plays with two copies of the script', () => playsWell(script() + script('/files/second/freecell-game.js') + GAME));

it('without WebAssembly, hints are unchecked, one error fires, and deals are called unchecked', async () => {
  const { game, ready, troubles } = await visit(script() + GAME.replace('uk', 'en'), `script-src 'self'`);
  await ready();
  for (let turn = 0; turn < 2; turn++) {
    const hint = await game.hint();
    await game.updateComplete;
    expect([hint.status, notice(game).split(':')[0], game.move(hint.move)]).to.eql(['unknown', 'Unchecked hint', true]);
  }
  game.restart();
  game.cells = 2;
  game.newGame();
  await until(() => notice(game).includes('This deal is unchecked'));
  expect(troubles().filter((line) => !line.startsWith('securitypolicyviolation'))).to.eql([
    'game-error solver-unavailable',
  ]);
});

for (const [type, more] of [
  ['classic', ''],
  ['module', 'type="module"'],
]) {
  it(`a failed download is tried again by a later hint, in a ${type} script`, async () => {
    await setDown(type, true);
    const { game, ready, troubles } = await visit(script(`/files/failing:${type}/freecell-game.js`, more) + GAME);
    await ready();
    expect([(await game.hint()).status, (await game.hint()).status]).to.eql(['unknown', 'unknown']);
    expect(troubles()).to.eql(['game-error solver-unavailable']);
    game.lang = 'en';
    await game.check();
    await until(() => notice(game).includes('try again'));
    await press(game, 'New game');
    await press(game, 'Next game');
    expect(game.deal).to.not.equal(1);
    await setDown(type, false);
    expect((await game.hint()).status).to.equal('winnable');
  });
}

for (const [name, sabotage] of Object.entries({
  'throws when named': `Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('', 'SecurityError'); } })`,
  'is full': `Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); }`,
})) {
  it(`plays on with storage that ${name}`, async () => {
    const { game, ready, troubles } = await visit(`<script>${sabotage}</script>${script()}${GAME}`);
    await ready();
    expect([game.move(move('1a')), game.move(move('2b')), game.undo()]).to.eql([true, true, true]);
    await until(() => troubles().length);
    await game.updateComplete;
    expect(troubles()).to.eql(['game-error storage-unavailable']);
  });
}

it('properties set before the element is defined apply', async () => {
  const early = `<script>Object.assign(document.querySelector('freecell-game'), { deal: '617', cells: 3, noHints: true, messages: { en: { undo: 'Oops' } } })</script>`;
  const { game, page, ready } = await visit(`<freecell-game lang="en"></freecell-game>${early}${script()}`);
  await ready();
  expect([game.deal, game.cells, Boolean(buttonOf(game, 'Oops')), buttonOf(game, 'Hint')]).to.eql([
    617,
    3,
    true,
    undefined,
  ]);
  expect([...page.seen]).to.eql(['deal 617']);
});

it('a script after the element hears its first events, however late it is parsed', async () => {
  const late = `<script>document.querySelector('freecell-game').addEventListener('deal', () => seen.push('heard'))</script>`;
  await setDown('parser', true);
  const { game, ready, troubles } = await visit(script() + GAME + script('/files/held:parser/freecell-game.js') + late);
  await until(() => game.hasUpdated);
  await setDown('parser', false);
  await ready();
  expect(troubles()).to.eql(['heard']);
});

it('with the README’s snippet and a slow script, the page does not shift', async () => {
  const [, snippet] = /```html\n([^]+?)```/.exec(await (await fetch('/README.md')).text());
  await setDown('snippet', true);
  const { game, page, ready } = await visit(`${snippet.replace('dist/', '/files/held:snippet/')}<p>Below</p>`);
  const below = await until(() => page.document.querySelector('p'));
  const before = below.getBoundingClientRect().top;
  expect(Boolean(game.shadowRoot)).to.equal(false);
  await setDown('snippet', false);
  await ready();
  expect(below.getBoundingClientRect().top).to.equal(before).and.be.above(300);
});
