import type { Messages } from '../../src/locale/message.js';

export const GAMES = ['freecell', 'klondike', 'spider'] as const;

/** Where in a folder of the build a game's files go. FreeCell's are at its top. */
export const within = (folder: string, game: string): string => (game === 'freecell' ? folder : `${folder}/${game}`);

export const titleOf = (game: string): string =>
  game === 'freecell' ? 'FreeCell' : game[0].toUpperCase() + game.slice(1);

export const textsOf = async (game: string): Promise<Messages> =>
  ((await import(`../../src/games/${game}/texts/all.js`)) as { ALL_TEXTS: Messages }).ALL_TEXTS;
