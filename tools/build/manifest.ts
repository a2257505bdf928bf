import { readFile, writeFile } from 'node:fs/promises';
import { runTool } from '../run.js';
import { NAMES, within } from './games.js';

const BASE = 'src/element/solitaire-element.ts';
const FILE = 'custom-elements.json';

/** A game's element adds its own to each of these of the base class. */
const LISTS = ['members', 'attributes', 'events', 'cssParts', 'cssProperties'] as const;

interface Member {
  readonly name: string;
  readonly privacy?: string;
  readonly static?: boolean;
}
type Declaration = Readonly<Partial<Record<(typeof LISTS)[number], Member[]>>>;
interface Module {
  readonly path: string;
  readonly declarations: Declaration[];
}

const sourceOf = (game: string): string => `src/games/${game}/element.ts`;

const isPublic = ({ privacy = 'public', static: isStatic }: Member): boolean => privacy === 'public' && !isStatic;

/** The shared base class is not exported, so the manifest tells of whole elements, at paths that the package has. */
function publish(key: string, value: unknown): unknown {
  if (key === 'inheritedFrom' || key === 'mixins') return undefined;
  if (key === 'superclass') return { name: 'LitElement', package: 'lit' };
  if (key === 'members') return (value as Member[]).filter(isPublic);
  const game = NAMES.find((each) => String(value).endsWith(sourceOf(each)));
  return game && (key === 'path' || key === 'module') ? `${within('dist/lib', game)}/index.js` : value;
}

const union = (a: Member[] = [], b: Member[] = []): Member[] => [
  ...new Map([...a, ...b].map((each) => [each.name, each])).values(),
];

const merged = (base: Declaration, own: Declaration): Declaration => ({
  ...base,
  ...own,
  ...Object.fromEntries(LISTS.map((list) => [list, union(base[list], own[list])])),
});

/** Writes the manifest from the JSDoc of the elements and of their base class. */
export async function writeManifest(): Promise<void> {
  const sources = [BASE, ...NAMES.map(sourceOf)];
  await runTool('@custom-elements-manifest/analyzer', 'cem', [
    'analyze',
    '--litelement',
    '--quiet',
    ...sources.flatMap((source) => ['--globs', source]),
  ]);
  const manifest = JSON.parse(await readFile(FILE, 'utf8')) as { modules: Module[] };
  const [base, ...games] = sources.map((source) => {
    const found = manifest.modules.find(({ path }) => path === source);
    if (!found) throw new Error(`The analyser missed ${source}.`);
    return found;
  });
  const modules = games.map((game) => ({
    ...game,
    declarations: [merged(base.declarations[0], game.declarations[0])],
  }));
  await writeFile(FILE, `${JSON.stringify({ ...manifest, modules }, publish, 2)}\n`);
}
