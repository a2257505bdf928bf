/* Completes an owner's colours, so that text is readable in both themes. */
import { channelsOf, contrast, LARGE_CONTRAST, TEXT_CONTRAST } from '../core/contrast.js';

type Colours = Readonly<Partial<Record<string, string>>>;

/** As in src/shell/styles/theme.ts. */
const INKS = { 'table-text': '#ffffff', red: '#c21f30', black: '#1c2230', diamonds: '#b85400', clubs: '#0f5cb5' };
export const THEMES = {
  light: {
    ...INKS,
    table: '#23694f',
    card: '#fffdf8',
    surface: '#f8f6f0',
    text: '#1d2723',
    accent: '#1b6549',
    'accent-text': '#ffffff',
  },
  dark: {
    ...INKS,
    table: '#16302b',
    card: '#ece8df',
    surface: '#1b2422',
    text: '#e9efec',
    accent: '#7fd6ae',
    'accent-text': '#0c1f18',
  },
};

/** Each colour that is read, with what it is read on. An accent comes before the text that lies on it. */
const PAIRS = [
  ['text', 'surface', TEXT_CONTRAST],
  ['accent', 'surface', TEXT_CONTRAST],
  ['accent-text', 'accent', TEXT_CONTRAST],
  ['table-text', 'table', TEXT_CONTRAST],
  ...(['red', 'black', 'diamonds', 'clubs'] as const).map((ink) => [ink, 'card', LARGE_CONTRAST] as const),
] as const;
const STEPS = 20;

const inFull = (hex: string): string => (hex.length === 4 ? hex.replace(/\w/g, '$&$&') : hex);

/** The colour, taken towards black or white until it has a contrast with another. */
function readable(colour: string, other: string, least: number): string {
  const end = contrast('#ffffff', other) > contrast('#000000', other) ? 255 : 0;
  const shades = Array.from({ length: STEPS + 1 }, (_, step) => {
    const channels = channelsOf(colour).map((channel) => Math.round(channel + ((end - channel) * step) / STEPS));
    return `#${channels.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`;
  });
  return shades.find((shade) => contrast(shade, other) >= least) ?? shades[STEPS];
}

/** The colours of a theme that are not its usual ones. */
export function coloursFor(theme: keyof typeof THEMES, given: Colours): Colours {
  const usual: Colours = THEMES[theme];
  const own = Object.entries(given).map(([name, colour]) => [name, inFull(colour as string)] as const);
  const colours = { ...THEMES[theme], ...Object.fromEntries(own) };
  // Text that is given alone decides which theme's surface it gets.
  if (given.text && !given.surface && contrast(colours.text, colours.surface) < TEXT_CONTRAST)
    colours.surface = THEMES[theme === 'dark' ? 'light' : 'dark'].surface;
  for (const [ink, ground, least] of PAIRS) colours[ink] = readable(colours[ink], colours[ground], least);
  return Object.fromEntries(Object.entries(colours).filter(([name, colour]) => given[name] ?? colour !== usual[name]));
}

export function colourRules(given: Colours): string {
  const [light, dark] = (['light', 'dark'] as const).map((theme) =>
    Object.entries(coloursFor(theme, given))
      .map(([name, colour]) => `--freecell-${name}:${colour};`)
      .join(''),
  );
  return `[data-theme=light]{${light}}[data-theme=dark]{${dark}}@media (prefers-color-scheme:light){[data-theme=system]{${light}}}@media (prefers-color-scheme:dark){[data-theme=system]{${dark}}}`;
}
