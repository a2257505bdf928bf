// ESLint rules for the shape of src. Both count type imports and `import()`, which the published rules for cycles pass over.
import { existsSync, readFileSync } from 'node:fs';
import { dirname, relative, resolve, sep } from 'node:path';
import ts from 'typescript';

const SOURCE = resolve(import.meta.dirname, '../src');
const BELOW_SHELL = ['core', 'formats', 'storage', 'play', 'solver', 'coach', 'locale', 'table', 'boot', 'lit'];
const FEATURES = ['advice', 'dealing', 'practice'];

/**
 * What each folder may import beside itself, and what it may take only types from. A game's engine and solver run on
 * servers too, so they stay clear of the rest.
 * @type {Record<string, { values?: string[], types?: string[] }>}
 */
const DIRECTIONS = {
  core: {},
  formats: { values: ['core'] },
  storage: { values: ['core'] },
  play: { values: ['core', 'formats', 'storage', 'solver'] },
  solver: { values: ['core'] },
  coach: { values: ['core', 'solver'] },
  locale: { values: ['core'] },
  table: { values: ['core', 'locale', 'boot', 'lit'] },
  boot: {},
  description: { types: [...BELOW_SHELL, 'shell'] },
  shell: { values: BELOW_SHELL, types: ['description'] },
  advice: { values: [...BELOW_SHELL, 'shell'], types: ['description'] },
  dealing: { values: [...BELOW_SHELL, 'shell', 'advice'], types: ['description'] },
  practice: { values: [...BELOW_SHELL, 'shell', 'advice'], types: ['description'] },
  editor: { values: BELOW_SHELL, types: ['description'] },
  panels: { values: [...BELOW_SHELL, 'shell', ...FEATURES, 'editor'], types: ['description'] },
  element: { values: [...BELOW_SHELL, 'shell', ...FEATURES, 'panels'], types: ['description', 'react'] },
  'game/engine': { values: ['core', 'formats'] },
  'game/solver': { values: ['core', 'solver', 'game/engine'] },
  'game/screenshot': {
    values: ['core', 'solver', 'game/engine', 'munkres', 'image-dimensions'],
    types: ['description'],
  },
  game: {
    values: [...BELOW_SHELL, 'shell', 'element', 'game/engine', 'game/solver', 'game/screenshot'],
    types: ['description', 'advice', 'react', 'site'],
  },
  list: { values: ['core', 'locale', 'solver', 'game/engine', 'game/solver', 'game'], types: ['description', 'site'] },
  site: { values: ['core', 'locale', 'storage', 'node', 'marked', 'jsonc-parser'] },
  cli: { values: ['core', 'formats', 'locale', 'solver', 'list', 'site', 'node', '@exodus'] },
};

/** @param {string} file */
function placeOf(file) {
  const [folder, game, part] = relative(SOURCE, file).split(sep);
  if (folder !== 'games') return { layer: folder };
  if (!part) return { layer: game === 'description.ts' ? 'description' : 'list' };
  return { layer: ['engine', 'solver', 'screenshot'].includes(part) ? `game/${part}` : 'game', game };
}

/** @type {(file: string, specifier: string) => string} */
const target = (file, specifier) => resolve(dirname(file), specifier.replace(/\.js$/, '.ts'));

/** @type {Map<string, string[]>} */
const scanned = new Map();

/** @param {string} file */
function importsOf(file) {
  if (!scanned.has(file)) {
    const { importedFiles } = ts.preProcessFile(existsSync(file) ? readFileSync(file, 'utf8') : '');
    const own = importedFiles.filter(({ fileName }) => fileName.startsWith('.'));
    scanned.set(
      file,
      own.map(({ fileName }) => target(file, fileName)),
    );
  }
  return scanned.get(file) ?? [];
}

/** @type {(from: string, to: string) => boolean} */
function reaches(from, to) {
  const seen = new Set([from]);
  for (const file of seen) if (file !== to) for (const next of importsOf(file)) seen.add(next);
  return seen.has(to);
}

/**
 * A rule that has a complaint, or none, about each import.
 * @param {(file: string, specifier: string, isType: boolean) => string | undefined} complain
 * @returns {import('eslint').Rule.RuleModule}
 */
const rule = (complain) => ({
  create: (context) => ({
    /** @param {any} node */
    'ImportDeclaration, ExportAllDeclaration, ExportNamedDeclaration, ImportExpression, TSImportType'(node) {
      const isType = node.type === 'TSImportType' || (node.importKind ?? node.exportKind) === 'type';
      const message = typeof node.source?.value === 'string' && complain(context.filename, node.source.value, isType);
      if (message) context.report({ node, message: `${message}: see docs/architecture.md.` });
    },
  }),
});

export const imports = {
  rules: {
    'no-cycle': rule((file, specifier) =>
      specifier.startsWith('.') && reaches(target(file, specifier), file) ? 'This import closes a cycle' : undefined,
    ),
    direction: rule((file, specifier, isType) => {
      const from = placeOf(file);
      const to = specifier.startsWith('.') ? placeOf(target(file, specifier)) : { layer: specifier.split(/[/:]/)[0] };
      const { values = [], types = [] } = DIRECTIONS[from.layer] ?? {};
      if (from.game && to.game && from.game !== to.game) return 'A game may not import another';
      const isAllowed = [from.layer, ...values, ...(isType ? types : [])].includes(to.layer);
      return isAllowed ? undefined : `${from.layer} may not import ${to.layer}`;
    }),
  },
};
