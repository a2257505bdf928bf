/* Turns locales/ into modules, split by game and by need, and into the package's files of texts. */
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { gameNamed, GAMES } from '../../src/games/list.js';
import { type LanguageFile, sectionsOf, textsIn } from '../../src/locale/language-file.js';
import type { Text } from '../../src/locale/message.js';

/** The sections whose English comes with the guide. That of `dialogs` comes with those, and the rest with the game's script. */
const IS_HELP = /^(?:help|learn|puzzles)$|Help$/;

/** Every language by its tag, English first. */
export const FILES: Readonly<Record<string, LanguageFile>> = Object.fromEntries(
  [...new Set(['en.json', ...readdirSync('locales')])]
    .filter((name) => name.endsWith('.json'))
    .map((name) => [
      name.slice(0, -'.json'.length),
      JSON.parse(readFileSync(`locales/${name}`, 'utf8')) as LanguageFile,
    ]),
);

/** A game has either face-down cards or puzzles, and needs no texts of the other. */
const usedBy = (game: string): string[] =>
  sectionsOf(game).filter((section) => section !== (gameNamed(game)?.fairPlayer ? 'puzzles' : 'faceDown'));

/** A file spells every row out for the translator. A download needs only the rows that differ from `other`. */
function compact(text: Text): Text {
  if (typeof text === 'string') return text;
  const all = Object.values(text);
  const other = text.other ?? all.find((row, index) => all.includes(row, index + 1));
  const rows = Object.entries(text).filter(([, row]) => row !== other);
  return other && !rows.length ? other : { ...Object.fromEntries(rows), ...(other && { other }) };
}

const compactTexts = (tag: string, sections: readonly string[]): Record<string, Text> =>
  Object.fromEntries(Object.entries(textsIn(FILES[tag], sections)).map(([key, text]) => [key, compact(text)]));

/** Every text of a game, in every language. */
export const textsOf = (game: string): Record<string, Record<string, Text>> =>
  Object.fromEntries(Object.keys(FILES).map((tag) => [tag, compactTexts(tag, usedBy(game))]));

/** Leaves a file alone that is as it should be, since another tool may be reading it. */
async function writeModule(name: string, code: string, folder = 'locale'): Promise<void> {
  const [file, content] = [`src/${folder}/generated/${name}.ts`, `// Built from locales/.\n${code}\n`];
  await mkdir(dirname(file), { recursive: true });
  if (!existsSync(file) || readFileSync(file, 'utf8') !== content) await writeFile(file, content);
}

const keysType = (name: string, sections: readonly string[]): string =>
  `export type ${name} = '${Object.keys(textsIn(FILES.en, sections)).join("' | '")}';`;

/** What the reader of typed boards needs: each language's labels with their kinds of pile, and the letters that are not ours. */
function boardWords(): string {
  const labels = Object.values(FILES).map(({ boardLabels = {} }) =>
    Object.fromEntries(
      Object.entries(boardLabels).flatMap(([pile, list]) =>
        list.split(',').map((each) => [each.trim().toLowerCase(), pile]),
      ),
    ),
  );
  const letters = Object.values(FILES)
    .flatMap((file) => Object.entries(file.boardLetters ?? {}))
    .flatMap(([rank, letter]) => (/^[^ATJQK\P{L}]$/u.test(letter) ? [[letter, rank]] : []));
  return `export const LABELS: Record<string, string>[] = ${JSON.stringify(labels)};
export const RANK_LETTERS: Record<string, string> = ${JSON.stringify(Object.fromEntries(letters))};`;
}

export async function generateTexts(): Promise<void> {
  await writeModule('words', boardWords(), 'formats');
  await writeModule(
    'dialogs',
    `export const dialogEnglish = ${JSON.stringify(compactTexts('en', ['dialogs']), null, 2)};`,
  );
  const others = Object.keys(FILES).slice(1);
  await writeModule(
    'keys',
    `${keysType('SharedKey', ['shared', 'dialogs', 'faceDown'])}\n${keysType('LearnKey', ['learn', 'puzzles'])}`,
  );
  for (const game of GAMES.map(({ engine }) => engine.name)) {
    const writeTexts = (module: string, name: string, tag: string, sections: string[]): Promise<void> =>
      writeModule(
        `${game}/${module}`,
        `export const ${name} = ${JSON.stringify(compactTexts(tag, sections), null, 2)};`,
      );
    await writeTexts(
      'english',
      'english',
      'en',
      usedBy(game).filter((section) => !IS_HELP.test(section) && section !== 'dialogs'),
    );
    await writeTexts(
      'help',
      'guideEnglish',
      'en',
      usedBy(game).filter((section) => IS_HELP.test(section)),
    );
    for (const tag of others) await writeTexts(tag, 'texts', tag, usedBy(game));
    const loaders = others.map((tag) => `'${tag.toLowerCase()}': () => import('./${tag}.js')`);
    await writeModule(`${game}/languages`, `export const LANGUAGES = { ${loaders.join(', ')} };`);
  }
}
