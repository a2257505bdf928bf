/* Writes a site into a folder that may hold other files too. It keeps a list there of its own, and touches no others. */
import { createHash } from 'node:crypto';
import { existsSync, lstatSync, readFileSync, type Stats } from 'node:fs';
import { mkdir, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { FreecellError } from '../core/errors.js';

/** Contents by their paths in the folder. */
export type Files = Map<string, string | Buffer>;

/** For each path that has been written, the hashes that its file may have, with a space between them. */
type List = Map<string, string>;

const LIST = '.freecell-site.json';
const PARTIAL = '.freecell-site.partial';

export const hashOf = (content: string | Buffer): string =>
  createHash('sha256').update(content).digest('hex').slice(0, 16);

/** A checkout may have given a file Windows line endings, or taken them away. */
const hashesOf = (content: Buffer): string[] => {
  const unix = content.toString('latin1').replaceAll('\r\n', '\n');
  return [content, ...[unix, unix.replaceAll('\n', '\r\n')].map((text) => Buffer.from(text, 'latin1'))].map(hashOf);
};

const staysInside = (path: string): boolean => path.split('/').every((part) => !/^\.{0,2}$|[\\:]/.test(part));

function listIn(folder: string): List {
  const file = join(folder, LIST);
  try {
    const entries = Object.entries(JSON.parse((existsSync(file) && readFileSync(file, 'utf8')) || '{}') as object);
    return new Map(entries.filter(([path]) => staysInside(path)).map(([path, hashes]) => [path, String(hashes)]));
  } catch {
    throw new FreecellError('bad-folder', `${file} is damaged. Delete it, and the site’s old files with it.`);
  }
}

/** The first link on the way to a path, or whatever stands where a folder or the file itself is needed. */
function obstacleAt(folder: string, path: string): string | undefined {
  const parts = path.split('/');
  for (const depth of parts.keys()) {
    const place = join(folder, ...parts.slice(0, depth + 1));
    const found: Stats | undefined = lstatSync(place, { throwIfNoEntry: false });
    const isLast = depth === parts.length - 1;
    if (!found) return undefined;
    if (found.isSymbolicLink()) return `${place} is a link`;
    if (isLast ? !found.isFile() : !found.isDirectory()) return `${place} is not a ${isLast ? 'file' : 'folder'}`;
  }
  return undefined;
}

/** Whether nothing would be lost with a file: it is absent or empty, or has one of some hashes. */
function isExpendable(file: string, hashes: string): boolean {
  const content = existsSync(file) ? readFileSync(file) : undefined;
  return !content?.length || hashesOf(content).some((hash) => hashes.split(' ').includes(hash));
}

/** A file is written under another name first, so that an interruption leaves it either old or new. */
async function writeWhole(folder: string, path: string, content: string | Buffer): Promise<void> {
  const [partial, file] = [join(folder, PARTIAL), join(folder, path)];
  await mkdir(dirname(file), { recursive: true });
  await rm(partial, { force: true });
  await writeFile(partial, content, { flag: 'wx' });
  await rename(partial, file);
}

/** Throws `bad-folder`, and changes nothing, if anything is in the way that it did not write or that has been edited since. */
export async function writeFolder(folder: string, files: Files): Promise<void> {
  const list = listIn(folder);
  for (const [path, content] of files) list.set(path, `${list.get(path) ?? ''} ${hashOf(content)}`.trim());
  const obstacles = [...files.keys()].flatMap(
    (path) =>
      obstacleAt(folder, path) ??
      (isExpendable(join(folder, path), list.get(path) as string)
        ? []
        : `${join(folder, path)} is not as this command wrote it`),
  );
  if (obstacles.length)
    throw new FreecellError(
      'bad-folder',
      `Nothing was written. Move these away first:\n${[...new Set(obstacles)].join('\n')}`,
    );

  const writeList = (): Promise<void> =>
    writeWhole(folder, LIST, `${JSON.stringify(Object.fromEntries(list), null, 2)}\n`);
  // With the old and the new hashes on the list, a run that is interrupted from here on can be made again.
  await writeList();
  for (const [path, content] of files) {
    await writeWhole(folder, path, content);
    list.set(path, hashOf(content));
  }
  // Old chunks stay, since a page that is still open will ask for them.
  for (const [path, hashes] of [...list].filter(([each]) => !files.has(each) && !each.startsWith('dist/'))) {
    if (!obstacleAt(folder, path) && isExpendable(join(folder, path), hashes))
      await rm(join(folder, path), { force: true });
    list.delete(path);
  }
  await writeList();
}
