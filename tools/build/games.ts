import { mkdir, writeFile } from 'node:fs/promises';
import { gameNamed, GAMES } from '../../src/games/list.js';
import type { Guide } from '../../src/locale/guide.js';
import type { Messages, Texts } from '../../src/locale/message.js';

export const NAMES = GAMES.map(({ engine }) => engine.name);
const LANGUAGES = ['en', 'uk', 'pl', 'de'];

/** A game's entry points in assembly/, by the names that their binaries have in its `binary.js`. */
export const programsOf = (game: string): Record<string, string> => ({
  BINARY: `${game}/index`,
  ...(gameNamed(game)?.fairPlayer && { FAIR_BINARY: `${game}/fair/index` }),
});

/** Where in a folder of the build a game's files go. The first game's are at its top. */
export const within = (folder: string, game: string): string => (game === NAMES[0] ? folder : `${folder}/${game}`);

const textModule = async <Module>(game: string, name: string): Promise<Module> =>
  (await import(`../../src/games/${game}/texts/${name}.ts`)) as Module;

const guideOf = (game: string): Promise<{ GUIDE: Guide; guideEnglish: Texts }> => textModule(game, 'guide');

/** Every text of a game, in every language. */
export async function textsOf(game: string): Promise<Messages> {
  const { english } = await textModule<{ english: Texts }>(game, 'en');
  const all: Record<string, Texts> = { en: { ...english, ...(await guideOf(game)).guideEnglish } };
  for (const tag of LANGUAGES.slice(1)) all[tag] = (await textModule<{ texts: Texts }>(game, tag)).texts;
  return all;
}

export const titleOf = async (game: string): Promise<string> => (await textsOf(game)).en.game as string;

/** One file for each language, which can be given to `messages` as it is. */
export async function writeMessages(game: string): Promise<void> {
  const folder = within('dist/messages', game);
  await mkdir(folder, { recursive: true });
  for (const [tag, texts] of Object.entries(await textsOf(game))) {
    await writeFile(`${folder}/${tag}.json`, `${JSON.stringify({ [tag]: texts }, null, 2)}\n`);
  }
}
