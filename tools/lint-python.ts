/* Lints the screenshot reader's trainer with Ruff, and checks its format. With `--write`, formats it. */
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { type Diagnostic, PositionEncoding, Workspace } from '@astral-sh/ruff-wasm-nodejs';

const FOLDER = 'tools/screenshot';
const settings = {
  'line-length': 120,
  format: { 'quote-style': 'single' },
  // Likely mistakes, and missing type annotations.
  lint: { select: ['E4', 'E7', 'E9', 'F', 'ANN'] },
};
const ruff = new Workspace(settings, PositionEncoding.Utf16);

for (const name of readdirSync(FOLDER).filter((each) => each.endsWith('.py'))) {
  const file = `${FOLDER}/${name}`;
  const code = readFileSync(file, 'utf8');
  const faults = (ruff.check(code) as Diagnostic[]).map(
    ({ start_location, message }) => `${start_location.row}: ${message}`,
  );
  if (process.argv.includes('--write')) writeFileSync(file, ruff.format(code));
  else if (ruff.format(code) !== code) faults.push(' run `npm run format`');
  for (const fault of faults) console.error(`${file}:${fault}`);
  if (faults.length) process.exitCode = 1;
}
