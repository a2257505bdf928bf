/* The script of a game's page for an <iframe>: attributes come from the query, and events go to the parent. */

/** The element's types allow it to fire these, and no others. */
export const EVENTS = [
  'deal',
  'move',
  'undo',
  'redo',
  'hint',
  'verdict',
  'win',
  'next-game',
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
  for (const [name, value] of new URLSearchParams(location.search)) {
    const colour = COLOURS.includes(name) && HEX_COLOUR.exec(value)?.[1];
    if (colour) game.style.setProperty(`--freecell-${name}`, `#${colour}`);
    else if (name === 'lang' || observedAttributes.includes(name)) game.setAttribute(name, value);
  }
  for (const type of EVENTS) {
    game.addEventListener(type, (event) => {
      parent.postMessage({ source: tag, type, detail: (event as CustomEvent<unknown>).detail }, '*');
    });
  }
  document.body.append(game);
}
