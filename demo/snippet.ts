import { NAME, TAG, TITLE } from './game.js';

/** What the builder's form says. A colour that was left alone is absent, and so follows the light or dark theme. */
export interface Choices {
  readonly way: keyof typeof FILES;
  readonly attributes: Readonly<Record<string, string>>;
  readonly colours: Readonly<Record<string, string>>;
  readonly width: number;
  readonly height: number;
}

/** For each way in: what the snippet names on the site, where that is here, and what to download. */
export const FILES = {
  split: { named: `dist/${TAG}.js`, here: `../dist/${TAG}.js`, download: `${TAG}.zip` },
  single: { named: `${TAG}.js`, here: `standalone/${TAG}.js`, download: `standalone/${TAG}.js` },
  frame: { named: `${NAME}.html`, here: `standalone/${NAME}.html`, download: `standalone/${NAME}.html` },
};

/** The browser writes the markup, and so escapes whatever was typed. In a blank document the element stays inert. */
export function snippetOf(
  { way, attributes, colours, width, height }: Choices,
  file: string = FILES[way].named,
): string {
  const element = document.implementation.createHTMLDocument().createElement(way === 'frame' ? 'iframe' : TAG);
  const size = `display: block; width: 100%; max-width: ${width}px; height: ${height}px;`;
  if (way === 'frame') {
    const query = String(new URLSearchParams({ ...attributes, ...colours }));
    const frame = {
      src: query ? `${file}?${query}` : file,
      title: TITLE,
      allow: 'fullscreen; clipboard-write; web-share',
      style: `${size} border: 0;`,
    };
    for (const [name, value] of Object.entries(frame)) element.setAttribute(name, value);
    return element.outerHTML;
  }
  const look = Object.entries(colours).map(([name, colour]) => ` --freecell-${name}: ${colour};`);
  for (const [name, value] of Object.entries({ ...attributes, style: size + look.join('') }))
    element.setAttribute(name, value);
  return `<script src="${file}" defer></script>\n${element.outerHTML}`;
}
