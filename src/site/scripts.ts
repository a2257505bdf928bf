/* The games' scripts as a site serves them: each under a name that changes with its content. */
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { type Files, hashOf } from './folder.js';
import type { Site } from './map.js';
import type { Inserts } from './page.js';

export interface Scripts {
  readonly files: Files;
  readonly scriptsOf: Inserts['scriptsOf'];
  /** What few players need, and is too large to store for all: the screenshot reader. */
  readonly onDemand: readonly string[];
  /** All else that every game needs in a language. */
  neededIn(language: string): string[];
}

const ON_DEMAND = 'screenshot';
const CHUNK = /^(\w+)-(.+)-[\da-f]+\.js$/;

/** `dist` is the package's folder of that name. */
export async function scriptsFor({ gamePages, languages, texts, content }: Site, dist: string): Promise<Scripts> {
  const games = gamePages.map(({ engine }) => engine.name);
  const files: Files = new Map();
  function addHashed(name: string, script: string): string {
    const path = `dist/${name}-${hashOf(script).slice(0, 8)}.js`;
    files.set(path, script);
    return path;
  }

  const all = (await readdir(dist)).flatMap((file) => {
    const [, game, part] = CHUNK.exec(file) ?? [];
    return games.includes(game) && (!(part in texts) || languages.includes(part))
      ? { path: `dist/${file}`, file, game, part }
      : [];
  });
  for (const { path, file } of all) files.set(path, await readFile(join(dist, file)));

  // The court figures are the same in every game, so all load the first game's.
  const courtsOf = (game: string): string =>
    all.find((each) => each.game === game && each.part === 'courts')?.file.slice(0, -'.js'.length) ?? '';
  const chunks = all.filter(({ game, part }) => part !== 'courts' || game === games[0]);
  const mains = new Map<string, string>();
  for (const game of games) {
    const script = await readFile(join(dist, `${game}-game.js`), 'utf8');
    // Under its plain name it serves the owner's other pages.
    files.set(`dist/${game}-game.js`, script);
    mains.set(game, addHashed(`${game}-game`, script.replace(courtsOf(game), courtsOf(games[0]))));
  }

  const messages = new Map(
    [...content.messages].map(([tag, file]) => {
      const json = JSON.stringify(JSON.stringify({ [tag]: file }));
      return [
        tag,
        [addHashed(`messages-${tag}`, `\ufeffdocument.getElementById('game').messages = JSON.parse(${json});\n`)],
      ];
    }),
  );
  const pathsOf = (fits: (chunk: (typeof chunks)[number]) => boolean): string[] =>
    chunks.filter(fits).map(({ path }) => path);
  return {
    files,
    scriptsOf: (name, language) => ({
      deferred: [...(messages.get(language) ?? []), mains.get(name) as string],
      preloaded: pathsOf(({ game, part }) => game === name && part === language),
    }),
    onDemand: pathsOf(({ part }) => part === ON_DEMAND),
    neededIn: (language) => [
      ...mains.values(),
      ...(messages.get(language) ?? []),
      ...pathsOf(({ part }) => part !== ON_DEMAND && (!(part in texts) || part === language)),
    ],
  };
}
