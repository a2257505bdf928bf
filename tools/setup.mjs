// Installs the packages if any is missing or out of date. It is plain JavaScript because it runs before them.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

/** @type {(file: string) => Record<string, { version: string, optional?: boolean }>} */
const packagesIn = (file) => JSON.parse(readFileSync(file, 'utf8')).packages;

const INSTALLED = 'node_modules/.package-lock.json';

const [major, minor] = process.versions.node.split('.').map(Number);
if (major < 20 || (major === 20 && minor < 19)) {
  console.error(`Node 20.19 or later is needed; this is ${process.version}.`);
  process.exit(1);
}

const installed = existsSync(INSTALLED) ? packagesIn(INSTALLED) : {};
const isMissing = Object.entries(packagesIn('package-lock.json')).some(
  ([path, { version, optional }]) => path && !optional && installed[path]?.version !== version,
);
if (isMissing) execSync('npm ci --ignore-scripts --include=dev --no-audit --no-fund', { stdio: [0, 2, 2] });
