/* What the site generator copies into every site, ready-made. */
import { cp } from 'node:fs/promises';
import { build } from 'esbuild';

const FOLDER = 'dist/site';

export async function buildSiteParts(): Promise<void> {
  const common = { outdir: FOLDER, bundle: true, minify: true, target: 'es2022' };
  await cp('src/site/assets', FOLDER, { recursive: true });
  await build({ ...common, entryPoints: ['src/site/assets/page.css'] });
  await build({ ...common, entryPoints: ['src/site/browser/page.ts'] });
  await build({ ...common, entryPoints: ['src/site/browser/offline.ts'] });
}
