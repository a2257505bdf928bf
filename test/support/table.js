/* What the browser tests do at the table. Pointer and key input is the browser's own, not synthetic events. */
import { executeServerCommand } from '@web/test-runner-commands';
import { formatBoard } from '../../dist/lib/engine.js';
import { move } from './positions.js';

const EVENTS = 'deal move undo redo hint verdict stuck win next-game puzzle share pause resume game-error'.split(' ');
const POLL_MS = 10;
const MOST_WAIT_MS = 10_000;

export const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

export async function until(condition, what = String(condition)) {
  for (const end = Date.now() + MOST_WAIT_MS; Date.now() < end;) {
    const result = await condition();
    if (result) return result;
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  }
  throw new Error(`Never came: ${what}`);
}

afterEach(function () {
  // The runner cannot send an error that holds DOM nodes out of the page, and would hang on it.
  const { err } = this.currentTest;
  const plain = (value) => JSON.stringify(value, (_, part) => (part?.nodeName ? `<${part.nodeName}>` : part), 1);
  if (err) Object.assign(err, { actual: plain(err.actual), expected: plain(err.expected) });
  for (const node of document.querySelectorAll('.mounted')) node.remove();
  document.documentElement.lang = 'en';
  history.replaceState(null, '', location.pathname + location.search);
  scrollTo(0, 0);
  localStorage.clear();
  sessionStorage.clear();
});

export function box(style = '') {
  const holder = Object.assign(document.createElement('div'), { className: 'mounted' });
  holder.style.cssText = `width:800px;--freecell-duration:0s;${style}`;
  return document.body.appendChild(holder);
}

/** Puts a game on the page. `game.events` collects what it fires. */
export async function mount(
  { name = 'freecell', position, settings, height = 560, ...attributes } = { deal: 1 },
  parent = box(),
) {
  const prefix = name === 'freecell' ? 'freecell-game' : `${name}-game:${name}`;
  if (settings) localStorage.setItem(`${prefix}:settings`, JSON.stringify({ v: 1, ...settings }));
  const game = document.createElement(`${name}-game`);
  game.style.height = `${height}px`;
  if (position) Object.assign(attributes, { board: formatBoard(position), cells: position.cells.length });
  for (const [name, value] of Object.entries(attributes)) game.setAttribute(name, value);
  game.events = [];
  for (const type of EVENTS) game.addEventListener(type, ({ detail }) => game.events.push({ type, ...detail }));
  parent.append(game);
  await game.updateComplete;
  return game;
}

/** Every test page has FreeCell. This adds another game's script. */
export const loadGame = (name) =>
  new Promise((onload, onerror) =>
    document.head.append(
      Object.assign(document.createElement('script'), { src: `/files/${name}-game.js`, onload, onerror }),
    ),
  );

/** The cards of each column, as their nodes tell them: a face-down one is `?`. */
export const shownColumns = (game) =>
  game.position.columns.map((_, index) =>
    all(game, `[data-at^="${index + 1}-"]`)
      .sort((a, b) => a.getBoundingClientRect().top - b.getBoundingClientRect().top)
      .map(({ dataset }) => dataset.card ?? '?'),
  );

export const expectedColumns = ({ position: { columns, hidden } }) =>
  columns.map((cards, index) => cards.map((name, depth) => (depth < hidden[index] ? '?' : name)));

export const at = (game, place) => one(game, `[data-at="${place}"]`);

/** Stands in for a reload: a new element, with nothing but storage in common. */
export function remount(game, attributes = {}) {
  const parent = game.parentNode;
  game.remove();
  return mount(attributes, parent);
}

export const fired = (game, type) => game.events.filter((event) => event.type === type);
export const one = (game, selector) => game.shadowRoot.querySelector(selector);
export const all = (game, selector) => [...game.shadowRoot.querySelectorAll(selector)];
export const textOf = (game, selector) => one(game, selector)?.textContent.replace(/\s+/g, ' ').trim() ?? '';
export const notice = (game) => textOf(game, '[part=notice] p');
export const card = (game, name) => one(game, `[data-card="${name}"]`);
export const pile = (game, name) => one(game, `[data-pile="${name}"]`);

export const buttonOf = (game, label) =>
  all(game, 'button').findLast((button) =>
    (button.getAttribute('aria-label') ?? button.textContent).trim().startsWith(label),
  );

/** A point near the top of a card or a pile, where no other card covers it. */
export function pointOn(node, down = 8) {
  const { left, top, width } = node.getBoundingClientRect();
  return [Math.round(left + width / 2), Math.round(top + down)];
}

export async function input(...steps) {
  await executeServerCommand('input', steps);
  await frame();
}

/** One click, never the second of a double one. */
export function click(node) {
  clock.separateTaps();
  return input(['move', ...pointOn(node)], ['down'], ['up']);
}

export async function press(game, label) {
  const button = await until(() => buttonOf(game, label), `a button "${label}"`);
  button.scrollIntoView({ block: 'nearest' });
  await click(button);
}

export const keys = (...names) =>
  input(
    ...names.flatMap((name) => {
      const chord = name.split('+');
      return [...chord.map((key) => ['keyDown', key]), ...chord.reverse().map((key) => ['keyUp', key])];
    }),
  );

export function drag(from, to) {
  const [[x, y], end] = [pointOn(from), pointOn(to)];
  return input(['move', x, y], ['down'], ['move', x, y + 14], ['move', ...end], ['up']);
}

/** The card that a move takes hold of. */
export function gripOf(game, { from, count }) {
  const { columns, cells } = game.position;
  return card(game, from >= 'a' ? cells['abcd'.indexOf(from)] : columns[from - 1].at(-count));
}

export const dragMove = (game, each) => drag(gripOf(game, each), pile(game, each.to));

export async function playAll(game, moves) {
  for (const each of moves)
    if (!game.move(typeof each === 'string' ? move(each) : each)) throw new Error(`Refused: ${JSON.stringify(each)}`);
  await game.updateComplete;
}

export const winGame = async (game) => playAll(game, (await game.solve()).moves);

export async function choose(game, label, option) {
  const group = all(game, 'fieldset').find((each) => each.textContent.trim().startsWith(label));
  const nameOf = (each) => each.querySelector('[aria-label]')?.getAttribute('aria-label') ?? each.textContent.trim();
  await click([...group.querySelectorAll('label')].find((each) => nameOf(each) === option).control);
  await game.updateComplete;
}

/** The names of what is chosen in a dialog. */
export const chosen = (game) => all(game, '[type=radio]:checked').map(({ labels }) => labels[0].textContent.trim());

export async function open(game, name) {
  await game.openDialog(name);
  await game.updateComplete;
}

/** Opens every dialog that any game in play has, and gives each one's name and text. */
export async function dialogTexts(game, ...more) {
  const texts = [];
  const names = ['newGame', 'menu', 'settings', 'statistics', 'find', 'share', 'ownGame', 'help', 'calendar', 'backup'];
  for (const name of [...names, ...more]) {
    await open(game, name);
    texts.push([name, one(game, 'dialog').innerText]);
  }
  return texts;
}

/** The position as the eye reads it, from where the cards are drawn. */
export function seenPosition(game) {
  const cards = all(game, '[data-card]').map((node) => ({ name: node.dataset.card, at: node.getBoundingClientRect() }));
  const on = (slot) => {
    const { left, top, bottom } = slot.getBoundingClientRect();
    const inside = cards.filter(({ at }) => Math.abs(at.left - left) < 1 && at.top > top - 1 && at.bottom < bottom + 1);
    return inside.sort((a, b) => a.at.top - b.at.top).map(({ name }) => name);
  };
  return {
    columns: all(game, '[part=column]').map(on),
    cells: all(game, '[part=cell]').map((slot) => on(slot)[0] ?? null),
    foundations: Object.fromEntries(all(game, '[part=foundation]').map((slot) => [slot.dataset.suit, on(slot).length])),
  };
}

export const stillness = (game) => until(() => !game.shadowRoot.getAnimations().length, 'the end of all animation');
