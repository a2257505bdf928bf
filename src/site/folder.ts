/* Writes a site into a folder that may hold other files too. It keeps a list there of its own, and touches no others. */
import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { FreecellError } from '../core/errors.js';

/** Contents by their paths in the folder. */
export type Files = Map<string, string | Buffer>;

/** The hash of each file that has been written, by its path. */
const LIST = '.freecell-site.json';
/** Nothing that leads out of the folder. */
const OWN_PATH = /^(?:[\w-]+\/)*[\w-]+\.\w+$/;

export const hashOf = (content: string | Buffer): string =>
  createHash('sha256').update(content).digest('hex').slice(0, 16);

async function listIn(folder: string): Promise<Map<string, unknown>> {
  const file = join(folder, LIST);
  try {
    const entries = existsSync(file) ? Object.entries(JSON.parse(await readFile(file, 'utf8')) as object) : [];
    return new Map(entries.filter(([path]) => OWN_PATH.test(path)));
  } catch {
    throw new FreecellError('bad-folder', `${file} is damaged. Delete it, and the site’s old files with it.`);
  }
}

/** Throws `bad-folder`, and changes nothing, if a file is in the way that it did not write or that has been edited since. */
export async function writeFolder(folder: string, files: Files): Promise<void> {
  const written = await listIn(folder);
  const hashAt = async (path: string): Promise<string | undefined> =>
    existsSync(join(folder, path)) ? hashOf(await readFile(join(folder, path))) : undefined;
  for (const [path, content] of files) {
    if ([undefined, written.get(path), hashOf(content)].includes(await hashAt(path))) continue;
    throw new FreecellError(
      'bad-folder',
      `${join(folder, path)} is not as this command wrote it, and would be lost. Move it away first.`,
    );
  }

  for (const [path, content] of files) {
    await mkdir(dirname(join(folder, path)), { recursive: true });
    await writeFile(join(folder, path), content);
    written.set(path, hashOf(content));
  }
  // Old chunks stay, since a page that is still open will ask for them.
  for (const [path, hash] of [...written].filter(([each]) => !files.has(each) && !each.startsWith('dist/'))) {
    if ((await hashAt(path)) === hash) await rm(join(folder, path));
    written.delete(path);
  }
  await writeFile(join(folder, LIST), `${JSON.stringify(Object.fromEntries(written), null, 2)}\n`);
}
