/* The whole build: the bundles of rollup.config.mjs, the types, the manifest, the texts and the demo. It needs no browser. */
import { cp, rm } from 'node:fs/promises';
import { runTool } from '../run.js';
import { buildDemo } from './demo.js';
import { writeEntryTypes } from './entries.js';
import { NAMES, writeMessages } from './games.js';
import { writeLicences } from './licences.js';
import { writeManifest } from './manifest.js';
import { buildSiteParts } from './site.js';
import { generateTexts } from './texts.js';
import { buildWordPressPlugin } from './wordpress.js';

async function describeCode(): Promise<void> {
  await runTool('typescript', 'tsc');
  await Promise.all([writeManifest(), ...NAMES.map(writeEntryTypes)]);
}

async function bundleCode(): Promise<void> {
  await Promise.all([
    runTool('rollup', 'rollup', ['--config', '--silent']),
    buildSiteParts(),
    cp('locales', 'dist/locales', { recursive: true, filter: (path) => !path.endsWith('.md') }),
    ...NAMES.map(writeMessages),
  ]);
  await writeLicences();
  await Promise.all([buildDemo(), buildWordPressPlugin()]);
}

await rm('dist', { recursive: true, force: true });
await generateTexts();
await Promise.all([describeCode(), bundleCode()]);
