import { byId, text } from './texts.js';

const ATTRIBUTES = ['deal', 'lang', 'cells'];
const COLOURS = ['table', 'card', 'accent'];
const EVENTS = ['deal', 'move', 'undo', 'redo', 'hint', 'win', 'game-error'];
const EVENTS_SHOWN = 50;

const fieldOf = (name: string): HTMLInputElement =>
  (byId('options') as HTMLFormElement).elements.namedItem(name) as HTMLInputElement;

/** Gives an element the form's choices. A colour left alone keeps following the light or dark theme. */
function configure(element: HTMLElement): void {
  for (const name of ATTRIBUTES) {
    const value = fieldOf(name).value.trim();
    if (!value) element.removeAttribute(name);
    else if (value !== element.getAttribute(name)) element.setAttribute(name, value);
  }
  const { style } = element;
  style.display = 'block';
  style.maxWidth = `${fieldOf('width').value}px`;
  style.height = `${fieldOf('height').value}px`;
  for (const name of COLOURS) {
    const { value, defaultValue } = fieldOf(name);
    style.setProperty(`--freecell-${name}`, value === defaultValue ? '' : value);
  }
}

/** The browser writes the markup, and so escapes whatever was typed. In a blank document the element stays inert. */
function snippet(): string {
  const element = document.implementation.createHTMLDocument().createElement('freecell-game');
  configure(element);
  return `<script src="dist/freecell-game.js" defer></script>\n${element.outerHTML}`;
}

function log(event: Event): void {
  const entry = document.createElement('li');
  const name = Object.assign(document.createElement('b'), { textContent: event.type });
  entry.append(name, ` ${JSON.stringify((event as CustomEvent).detail)}`);
  byId('log').prepend(entry);
  byId('log').children.item(EVENTS_SHOWN)?.remove();
}

async function copy(): Promise<void> {
  try {
    await navigator.clipboard.writeText(snippet());
    byId('copied').textContent = text('copied');
  } catch {
    getSelection()?.selectAllChildren(byId('snippet'));
    byId('copied').textContent = text('selected');
  }
}

/** The embed builder: a form, a live game with its events, and the snippet that makes it. */
export function startBuilder(): void {
  const preview = document.createElement('freecell-game');
  preview.toggleAttribute('no-storage', true);
  for (const name of EVENTS) preview.addEventListener(name, log);
  const update = (): void => {
    configure(preview);
    byId('snippet').textContent = snippet();
    byId('copied').textContent = '';
  };
  const form = byId('options');
  // A deal is taken only when it is typed to the end.
  form.addEventListener('input', ({ target }) => target === fieldOf('deal') || update());
  form.addEventListener('change', update);
  form.addEventListener('submit', (event) => event.preventDefault());
  byId('copy').addEventListener('click', () => void copy());
  update();
  byId('stage').append(preview);
}
