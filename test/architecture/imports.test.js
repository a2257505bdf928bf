import { ESLint } from 'eslint';
import { expect, it } from 'vitest';
import { imports } from '../../tools/imports.mjs';
import ts from 'typescript-eslint';

const rules = { 'imports/no-cycle': 'error', 'imports/direction': 'error' };
const config = { files: ['**/*.ts'], languageOptions: { parser: ts.parser }, plugins: { imports }, rules };
const linter = new ESLint({ overrideConfigFile: true, overrideConfig: config });

it.each([
  ['src/core/cards.ts', `import type { Step } from './engine.js';`, ['no-cycle']],
  ['src/core/cards.ts', `import('./history.js');`, ['no-cycle']],
  ['src/table/new.ts', `import type { Move } from '../games/freecell/engine/position.js';`, ['direction']],
  ['src/element/new.ts', `export * from '../games/freecell/layout.js';`, ['direction']],
  ['src/games/other/new.ts', `import '../freecell/layout.js';`, ['direction']],
  ['src/play/new.ts', `import 'lit';`, ['direction']],
  ['src/shell/new.ts', `import '../panels/menu.js';`, ['direction']],
  ['src/games/freecell/new.ts', `import { useState } from 'react';`, ['direction']],
  ['src/games/freecell/new.ts', `import type { JSX } from 'react';`, []],
])('in %s, `%s` breaks %j', async (filePath, code, broken) => {
  const [{ messages }] = await linter.lintText(code, { filePath });
  expect(messages.map(({ ruleId }) => ruleId)).toEqual(broken.map((name) => `imports/${name}`));
});
