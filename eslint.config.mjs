import js from '@eslint/js';
import { configs as lit } from 'eslint-plugin-lit';
import { configs as wc } from 'eslint-plugin-wc';
import globals from 'globals';
import ts from 'typescript-eslint';

/** What each folder of src may import: whole folders or files, and those that it may take only types from. */
const DIRECTIONS = {
  engine: {},
  solver: { values: ['engine'] },
  coach: { values: ['engine', 'solver'] },
  storage: { values: ['engine'] },
  locale: { types: ['engine', 'coach', 'storage'] },
  view: { values: ['engine', 'locale', 'lit'], types: ['coach', 'storage'] },
  input: { values: ['engine', 'view/layout'], types: ['lit'] },
  element: { values: ['engine', 'solver', 'coach', 'storage', 'locale', 'view', 'input', 'lit'] },
  cli: { values: ['engine', 'solver', 'node:'] },
};

/** @param {[string, { values?: string[], types?: string[] }]} entry */
function direction([folder, { values = [], types = [] }]) {
  const outside = `(?:\\.\\./)+(?:${Object.keys(DIRECTIONS).join('|')})/|[^.]`;
  /** @param {string[]} allowed */
  const allBut = (allowed) => `^(?!(?:\\.\\./)*(?:${[folder, ...allowed].join('|')})\\b)(?:${outside})`;
  const message = `src/${folder} may not import this: see docs/architecture.md.`;
  const patterns = [
    { regex: allBut(values), allowTypeImports: true, message },
    { regex: allBut([...values, ...types]), message },
  ];
  return {
    files: [`src/${folder}/**`],
    rules: { '@typescript-eslint/no-restricted-imports': ['error', { patterns }] },
  };
}

export default [
  { ignores: ['build', 'dist', 'src/games/*/solver/binary.ts'] },
  js.configs.recommended,
  ...ts.configs.recommended,
  ...[...ts.configs.recommendedTypeChecked, lit['flat/recommended'], wc['flat/recommended']].map((config) => ({
    ...config,
    files: ['{src,tools,demo}/**/*.ts'],
  })),
  {
    files: ['{src,tools,demo}/**/*.ts'],
    languageOptions: { parserOptions: { project: 'tools/tsconfig.json' } },
  },
  {
    files: ['**/*.ts'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
    },
  },
  // Its 64-bit literals are exact.
  { files: ['assembly/**'], rules: { 'no-loss-of-precision': 'off' } },
  { files: ['**/*.{js,mjs}'], languageOptions: { globals: { ...globals.node, ...globals.browser, ...globals.mocha } } },
  ...Object.entries(DIRECTIONS).map(direction),
  {
    files: ['src/{engine,coach}/**'],
    rules: {
      'no-restricted-globals': ['error', 'window', 'document', 'navigator', 'performance', 'localStorage'],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random' },
        { object: 'Date', property: 'now' },
      ],
    },
  },
];
