import js from '@eslint/js';
import compat from 'eslint-plugin-compat';
import { configs as lit } from 'eslint-plugin-lit';
import { configs as wc } from 'eslint-plugin-wc';
import regexp from 'eslint-plugin-regexp';
import globals from 'globals';
import ts from 'typescript-eslint';
import { imports } from './tools/imports.mjs';

export default [
  {
    ignores: ['build', 'dist', 'src/*/generated', 'src/games/*/*/binary.js', 'src/table/{figures,rank-font}.js'],
  },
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
  // No text may take more than linear time to match.
  {
    plugins: { regexp },
    files: ['{src,demo}/**/*.ts'],
    rules: { 'regexp/no-super-linear-backtracking': 'error', 'regexp/no-super-linear-move': 'error' },
  },
  // Its 64-bit literals are exact.
  { files: ['assembly/**'], rules: { 'no-loss-of-precision': 'off' } },
  {
    files: ['**/*.{js,mjs}'],
    languageOptions: { globals: { ...globals.node, ...globals.browser, ...globals.mocha, clock: 'readonly' } },
  },
  // The browsers in package.json. The plugin knows their globals, but not these methods, which Firefox has only since 115.
  { ...compat.configs['flat/recommended'], files: ['{src,demo}/**/*.ts'], ignores: ['src/cli/**', 'src/site/*.ts'] },
  {
    files: ['{src,demo}/**/*.ts'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: 'MemberExpression[property.name=/^(toSorted|toReversed|toSpliced|with)$/]',
          message: 'Firefox 113 lacks this.',
        },
      ],
    },
  },
  { files: ['src/**'], plugins: { imports }, rules: { 'imports/no-cycle': 'error', 'imports/direction': 'error' } },
  {
    files: ['src/{storage,play,solver}/**'],
    rules: {
      'no-restricted-globals': [
        'error',
        'window',
        'document',
        'navigator',
        'location',
        'localStorage',
        'sessionStorage',
      ],
    },
  },
  {
    files: ['src/{core,formats,coach}/**', 'src/games/*/engine/**'],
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
