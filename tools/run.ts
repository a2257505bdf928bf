import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

/** The script behind a command of an installed package. Running it with Node needs no shell on any system. */
export function toolPath(name: string, command: string): string {
  const folder = new URL(`../node_modules/${name}/`, import.meta.url);
  const { bin } = JSON.parse(readFileSync(new URL('package.json', folder), 'utf8')) as {
    bin: string | Record<string, string>;
  };
  return fileURLToPath(new URL(typeof bin === 'string' ? bin : bin[command], folder));
}

/** Runs an installed tool, and rejects if it fails. Its output goes to stderr, which keeps `npm pack --json` clean. */
export async function runTool(name: string, command: string, args: string[] = []): Promise<void> {
  const [status] = (await once(
    spawn(process.execPath, [toolPath(name, command), ...args], { stdio: [0, 2, 2] }),
    'exit',
  )) as [number | null];
  if (status !== 0) throw new Error(`${command} failed.`);
}
