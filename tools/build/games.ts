import { mkdir, writeFile } from 'node:fs/promises';
import { gameNamed, GAMES } from '../../src/games/list.js';
import { textsOf } from './texts.js';

export const NAMES = GAMES.map(({ engine }) => engine.name);

const solversOf = (game: string): Record<string, string> => ({
  BINARY: `${game}/index`,
  ...(gameNamed(game)?.fairPlayer && { FAIR_BINARY: `${game}/fair/index` }),
});

/** For each folder of src/games that gets a `binary.js`: its entry points in assembly/, by their binaries' names. */
export const PROGRAMS: Readonly<Record<string, Record<string, string>>> = {
  ...Object.fromEntries(NAMES.map((game) => [`${game}/solver`, solversOf(game)])),
  'freecell/screenshot': { BINARY: 'screenshot/index' },
};

/** Where in a folder of the build a game's files go. The first game's are at its top. */
export const within = (folder: string, game: string): string => (game === NAMES[0] ? folder : `${folder}/${game}`);

export const titleOf = (game: string): string => textsOf(game).en.game as string;

/** One file for each language, which can be given to `messages` as it is. */
export async function writeMessages(game: string): Promise<void> {
  const folder = within('dist/messages', game);
  await mkdir(folder, { recursive: true });
  for (const [tag, texts] of Object.entries(textsOf(game))) {
    await writeFile(`${folder}/${tag}.json`, `${JSON.stringify({ [tag]: texts }, null, 2)}\n`);
  }
}
