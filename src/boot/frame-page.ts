/* The script of a game's page for an <iframe>: attributes come from the query, and events go to the parent. */

/** The element's types allow it to fire these, and no others. */
export const EVENTS = [
  'deal',
  'move',
  'undo',
  'redo',
  'hint',
  'verdict',
  'stuck',
  'win',
  'next-game',
  'puzzle',
  'share',
  'pause',
  'resume',
  'game-error',
] as const;
const COLOURS = ['table', 'card', 'accent', 'accent-text'];
const HEX_COLOUR = /^#?([\da-f]{3}|[\da-f]{6})$/i;

/** Fills the page with an element that has been registered. */
export function fillFrame(tag: string): void {
  const game = document.createElement(tag);
  const { observedAttributes } = game.constructor as unknown as { observedAttributes: string[] };
  const isOurs = (name: string): boolean =>
    name === 'lang' || COLOURS.includes(name) || observedAttributes.includes(name);
  const query = new URLSearchParams([...new URLSearchParams(location.search)].filter(([name]) => isOurs(name)));
  // A shared link needs these same options, `shareable` among them, and nothing else of the query.
  if (query.has('shareable')) game.setAttribute('share-url', `?${String(query)}`);
  for (const [name, value] of query) {
    const colour = HEX_COLOUR.exec(value)?.[1];
    if (!COLOURS.includes(name)) game.setAttribute(name, value);
    else if (colour) game.style.setProperty(`--freecell-${name}`, `#${colour}`);
  }
  for (const type of EVENTS) {
    game.addEventListener(type, (event) => {
      parent.postMessage({ source: tag, type, detail: (event as CustomEvent<unknown>).detail }, '*');
    });
  }
  document.body.append(game);
}
