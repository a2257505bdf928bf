import { ESLint } from 'eslint';
import ts from 'typescript-eslint';
import { expect, it } from 'vitest';
import { imports } from '../../tools/imports.mjs';

const rules = { 'imports/no-cycle': 'error', 'imports/direction': 'error' };
const config = { files: ['**/*.ts'], languageOptions: { parser: ts.parser }, plugins: { imports }, rules };
const linter = new ESLint({ overrideConfigFile: true, overrideConfig: config });

it.each([
  ['src/core/cards.ts', `import type { Step } from './rules.js';`, ['no-cycle']],
  ['src/core/cards.ts', `import('./history.js');`, ['no-cycle']],
  ['src/table/new.ts', `import type { Move } from '../games/freecell/engine/position.js';`, ['direction']],
  ['src/element/new.ts', `export * from '../games/freecell/rules.js';`, ['direction']],
  ['src/games/other/new.ts', `import '../freecell/rules.js';`, ['direction']],
  ['src/play/new.ts', `import 'lit';`, ['direction']],
  ['src/panels/new.ts', `import { Game } from '../play/game.js';`, ['direction']],
  ['src/panels/new.ts', `import type { Game } from '../play/game.js';`, []],
])('in %s, `%s` breaks %j', async (filePath, code, broken) => {
  const [{ messages }] = await linter.lintText(code, { filePath });
  expect(messages.map(({ ruleId }) => ruleId)).toEqual(broken.map((name) => `imports/${name}`));
});
