import { readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import type { Plugin } from 'rollup';
import ts from 'typescript';
import type { Messages } from '../../src/locale/message.js';
import { PLACEHOLDER } from '../../src/locale/translate.js';

/** Code that shows no text, and that a server may import. Its error codes are spelt like keys. */
const WORDLESS = /[\\/](?:node_modules|core|storage|play|engine|solver|cli|texts)[\\/]/;

interface Scan {
  readonly strings: string[];
  /** The files that it imports at once, not by `import()`. */
  readonly imports: string[];
}

/** A string that is only compared, or that is a `status` or a `reason`, may be spelt like a key but is none. */
const isCode = ({ parent }: ts.Node): boolean =>
  (ts.isBinaryExpression(parent) && ['===', '!=='].includes(parent.operatorToken.getText())) ||
  (ts.isPropertyAssignment(parent) && ['status', 'reason'].includes(parent.name.getText()));

function scan(file: string): Scan {
  const found: Scan = { strings: [], imports: [] };
  const visit = (node: ts.Node): void => {
    if (ts.isStringLiteral(node)) {
      const isImport = ts.isImportDeclaration(node.parent) || ts.isExportDeclaration(node.parent);
      if (!isImport && !isCode(node)) found.strings.push(node.text);
      if (isImport && node.text.startsWith('.')) found.imports.push(resolve(dirname(file), node.text));
    }
    ts.forEachChild(node, visit);
  };
  visit(ts.createSourceFile(file, readFileSync(file, 'utf8'), ts.ScriptTarget.Latest, true));
  return found;
}

/**
 * What a language other than English shows before its own download has come, or if that fails: the toolbar, the status
 * line, and the way to a new game.
 */
const FIRST_PAINT =
  'newGame undo redo hint menu fullScreen capacity score drawing runsDone deal moveCount nextGame'.split(' ');

/** Those of some strings that are keys, and the keys that their texts refer to. */
function keysAmong(strings: readonly string[], texts: Messages[string]): string[] {
  const keys = new Set(strings.filter((text) => Object.hasOwn(texts, text)));
  for (const key of keys) {
    for (const [, , inner] of JSON.stringify(texts[key]).matchAll(PLACEHOLDER)) if (inner) keys.add(inner);
  }
  return [...keys];
}

const pick = (texts: Messages[string], keys: readonly string[]): string =>
  JSON.stringify(Object.fromEntries(keys.map((key) => [key, texts[key]])));

const stringsIn = (file: string): string[] =>
  file.startsWith('\0') || WORDLESS.test(file.slice(process.cwd().length)) ? [] : scan(file).strings;

/**
 * Deals a game's English texts out among its downloads, by the keys that their code spells out. The module that exports
 * the texts keeps those of the first download, and each module that is loaded later adds its own.
 */
export function splitTexts(entry: string, textsModule: string, { en, ...others }: Messages): Plugin {
  const home = resolve(textsModule);
  const first = new Set([resolve(entry)]);
  for (const file of first) if (file !== home) for (const next of scan(file).imports) first.add(next);
  const firstKeys = keysAmong([...first].flatMap(stringsIn), en);
  return {
    name: 'split-texts',
    load(file) {
      if (file !== home) return null;
      const rest = Object.entries(others).map(([tag, all]) => `${tag}: ${pick(all, keysAmong(FIRST_PAINT, all))}`);
      return `export const TEXTS = { en: ${pick(en, firstKeys)}, ${rest.join()} };`;
    },
    transform(code, file) {
      const keys = first.has(file) ? [] : keysAmong(stringsIn(file), en).filter((key) => !firstKeys.includes(key));
      if (!keys.length) return null;
      const addition = `Object.assign(ALL_TEXTS.en, ${pick(en, keys)});`;
      return `${code}\nimport { TEXTS as ALL_TEXTS } from ${JSON.stringify(home)};\n${addition}`;
    },
  };
}
