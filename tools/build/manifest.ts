import { readFile, writeFile } from 'node:fs/promises';
import { runTool } from '../run.js';

const SOURCES = ['src/element/solitaire-element.ts', 'src/games/freecell/element.ts'];
const ENTRY = 'dist/lib/index.js';
const FILE = 'custom-elements.json';

interface Member {
  readonly name: string;
  readonly privacy?: string;
  readonly static?: boolean;
}

interface Declaration {
  readonly members?: Member[];
}

interface Manifest {
  readonly modules: { readonly path: string; readonly declarations: Declaration[] }[];
}

const isPublic = ({ privacy = 'public', static: isStatic }: Member): boolean => privacy === 'public' && !isStatic;

/** The shared base class is not exported, so the manifest tells of one whole element, at a path that the package has. */
function publish(key: string, value: unknown): unknown {
  if (key === 'inheritedFrom') return undefined;
  if (key === 'superclass') return { name: 'LitElement', package: 'lit' };
  if (key === 'members') return (value as Member[]).filter(isPublic);
  return key === 'path' || key === 'module' ? ENTRY : value;
}

/** Writes the manifest from the JSDoc of the element and of its base class. */
export async function writeManifest(): Promise<void> {
  const globs = SOURCES.flatMap((source) => ['--globs', source]);
  runTool('@custom-elements-manifest/analyzer', 'cem', ['analyze', '--litelement', '--quiet', ...globs]);
  const manifest = JSON.parse(await readFile(FILE, 'utf8')) as Manifest;
  const [base, game] = SOURCES.map((source) => manifest.modules.find(({ path }) => path === source));
  if (!base || !game) throw new Error('The analyser missed a source.');
  // The analyser passes members and events down to a subclass, but not slots, parts or properties.
  const declarations = [{ ...base.declarations[0], ...game.declarations[0] }];
  await writeFile(FILE, `${JSON.stringify({ ...manifest, modules: [{ ...game, declarations }] }, publish, 2)}\n`);
}
