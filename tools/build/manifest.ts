import { readFile, writeFile } from 'node:fs/promises';
import { runTool } from '../run.js';

const SOURCE = 'src/element/freecell-game.ts';
const FILE = 'custom-elements.json';

interface Member {
  readonly name: string;
  readonly privacy?: string;
  readonly static?: boolean;
}

interface Manifest {
  readonly modules: { readonly declarations: { members?: Member[] }[] }[];
}

/** Writes the manifest from the element's JSDoc, with public members only and a path that the package has. */
export async function writeManifest(): Promise<void> {
  runTool('@custom-elements-manifest/analyzer', 'cem', ['analyze', '--litelement', '--quiet', '--globs', SOURCE]);
  const manifest = JSON.parse((await readFile(FILE, 'utf8')).replaceAll(SOURCE, 'dist/lib/index.js')) as Manifest;
  for (const declaration of manifest.modules.flatMap(({ declarations }) => declarations)) {
    declaration.members &&= declaration.members.filter(
      ({ privacy = 'public', static: isStatic }) => privacy === 'public' && !isStatic,
    );
  }
  await writeFile(FILE, `${JSON.stringify(manifest, null, 2)}\n`);
}
