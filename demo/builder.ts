/* The embed builder: a form, a live game with its events, and the snippet that makes it. */
import { EVENTS } from '../src/boot/frame-page.js';
import { TAG, VARIANT } from './game.js';
import { FILES, snippetOf, type Choices } from './snippet.js';
import { byId, fillInTexts, text } from './texts.js';
import { warningsFor } from './warnings.js';

const ATTRIBUTES = ['deal', 'lang', VARIANT];
const COLOURS = ['table', 'card', 'accent'];
const EVENTS_SHOWN = 50;

const fieldOf = (name: string): HTMLInputElement =>
  (byId('options') as HTMLFormElement).elements.namedItem(name) as HTMLInputElement;

const element = <Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
): HTMLElementTagNameMap[Tag] => Object.assign(document.createElement(tag), properties);

function readChoices(): Choices {
  const valuesOf = (fields: HTMLInputElement[]): Record<string, string> =>
    Object.fromEntries(fields.map(({ name, value }) => [name, value.trim()]));
  const colours = valuesOf(COLOURS.map(fieldOf).filter(({ value, defaultValue }) => value !== defaultValue));
  return {
    way: fieldOf('way').value as Choices['way'],
    attributes: valuesOf(ATTRIBUTES.map(fieldOf).filter(({ value }) => value.trim())),
    // The dark theme's own text on the accent is dark.
    colours: colours.accent ? { ...colours, 'accent-text': '#ffffff' } : colours,
    width: Number(fieldOf('width').value),
    height: Number(fieldOf('height').value),
  };
}

function log(type: string, detail: unknown): void {
  const entry = element('li', {});
  entry.append(element('b', { textContent: type }), ` ${JSON.stringify(detail)}`);
  byId('log').prepend(entry);
  byId('log').children.item(EVENTS_SHOWN)?.remove();
}

/** A game that is wider than the stage is shown smaller, not narrower. */
function fitPreview(): void {
  const stage = byId('stage');
  const frame = stage.querySelector('iframe');
  if (!frame) return;
  const scale = Math.min(1, stage.clientWidth / Number(frame.width));
  frame.style.transform = `scale(${scale})`;
  stage.style.height = `${Number(frame.height) * scale}px`;
}

/** The preview is the snippet itself, on a page of its own in this page's language. It only keeps nothing. */
function showPreview(choices: Choices): void {
  const snippet = snippetOf(
    { ...choices, attributes: { ...choices.attributes, 'no-storage': '' } },
    FILES[choices.way].here,
  );
  const frame = element('iframe', {
    title: text('preview'),
    width: String(choices.width),
    height: String(choices.height),
    srcdoc: `<!doctype html><html lang="${document.documentElement.lang}"><meta name="color-scheme" content="light dark"><script>parent.hear(window)</script><body style="margin:0">${snippet}`,
  });
  byId('stage').replaceChildren(frame);
  fitPreview();
}

/** The preview's page calls this before its game starts. */
function hear(page: Window): void {
  for (const type of EVENTS) page.addEventListener(type, (event) => log(type, (event as CustomEvent).detail));
  page.addEventListener('message', ({ data }: MessageEvent<{ source?: string; type: string; detail: unknown }>) => {
    if (data?.source === TAG) log(data.type, data.detail);
  });
}

async function copy(): Promise<void> {
  try {
    await navigator.clipboard.writeText(byId('snippet').textContent);
    byId('copied').textContent = text('copied');
  } catch {
    getSelection()?.selectAllChildren(byId('snippet'));
    byId('copied').textContent = text('selected');
  }
}

function showSizes(): void {
  for (const name of ['width', 'height']) byId(`${name}-shown`).textContent = `${fieldOf(name).value} px`;
}

let checking: AbortController | undefined;

function showWarnings(choices: Choices): void {
  byId('warnings').replaceChildren();
  checking?.abort();
  checking = new AbortController();
  const { signal } = checking;
  warningsFor(choices, signal).then(
    (keys) =>
      signal.aborted ||
      byId('warnings').replaceChildren(...keys.map((key) => element('p', { textContent: text(key) }))),
    () => undefined,
  );
}

function update(): void {
  const choices = readChoices();
  const { download } = FILES[choices.way];
  byId('snippet').textContent = snippetOf(choices);
  byId('copied').textContent = '';
  // A frame cannot see its page's language.
  fieldOf('lang').children[0].textContent = text(choices.way === 'frame' ? 'asBrowser' : 'asPage');
  byId('files').replaceChildren(
    element('a', { href: download, download: '', textContent: download.split('/').at(-1) }),
  );
  showSizes();
  showPreview(choices);
  showWarnings(choices);
}

fillInTexts();
Object.assign(window, { hear });
byId('options').addEventListener('input', showSizes);
byId('options').addEventListener('change', update);
byId('options').addEventListener('submit', (event) => event.preventDefault());
byId('copy').addEventListener('click', () => void copy());
addEventListener('resize', fitPreview);
// After Back, the browser fills the form in again only once the page has loaded.
addEventListener('pageshow', update);
