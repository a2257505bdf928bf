/*
 * Short names for the properties that only our own code can see, for the script-tag files. A minifier cannot tell
 * those from the DOM's, a stored record's or the public ones, but the type checker can.
 */
import { readFileSync } from 'node:fs';
import ts from 'typescript';

/** The files that declare what crosses a boundary: to a site, to WebAssembly, or between two copies of the script. */
const BOUNDARY =
  /\/(?:events|best-wins|solitaire-element|element|position|columns|solution|errors|machine|search|line-solver|loader)\.ts$/;
const LIT = ['lit-html/lit-html.js', 'lit-element/lit-element.js', '@lit/reactive-element/reactive-element.js'];
const LETTERS = 'etnirsoalcudhpfmgvbwykxjqzETNIRSOALCUDHPFMGVBWYKXJQZ';

const isOurs = ({ fileName }: ts.SourceFile): boolean => !fileName.includes('node_modules');

const isMember = (node: ts.Node): node is ts.NamedDeclaration =>
  (ts.isClassElement(node) || ts.isTypeElement(node)) && !ts.isObjectLiteralExpression(node.parent);

/** Whether it is declared by a class or a type of ours. A bare object literal may be data, whose keys matter. */
const isInternal = ({ declarations = [] }: ts.Symbol): boolean =>
  declarations.length > 0 && declarations.every((each) => isMember(each) && isOurs(each.getSourceFile()));

/** The property that a node reads or writes, and the type that it is taken to belong to. */
function useOf(node: ts.Node, checker: ts.TypeChecker): [name: ts.Node, type: ts.Type | undefined] | undefined {
  if (ts.isPropertyAccessExpression(node)) return [node.name, checker.getTypeAtLocation(node.expression)];
  if (ts.isBindingElement(node) && ts.isObjectBindingPattern(node.parent) && !node.dotDotDotToken)
    return [node.propertyName ?? node.name, checker.getTypeAtLocation(node.parent)];
  if (ts.isObjectLiteralElement(node) && node.name && ts.isObjectLiteralExpression(node.parent))
    return [node.name, checker.getContextualType(node.parent)];
  return undefined;
}

const shortName = (index: number): string =>
  (index < LETTERS.length ? '' : shortName(Math.floor(index / LETTERS.length) - 1)) + LETTERS[index % LETTERS.length];

/** A name is left alone if any one use of it might be seen from outside, or if it is ever spelt in a string. */
export function shortNames(entry: string): Record<string, string> {
  const config: unknown = JSON.parse(readFileSync('tsconfig.json', 'utf8'));
  const program = ts.createProgram([entry], ts.parseJsonConfigFileContent(config, ts.sys, '.').options);
  const checker = program.getTypeChecker();
  const uses = new Map<string, number>();
  const kept = new Set<string>();
  const visit = (node: ts.Node): void => {
    if (ts.isStringLiteral(node) && !ts.isLiteralTypeNode(node.parent)) kept.add(node.text);
    if (isMember(node) && node.name && BOUNDARY.test(node.getSourceFile().fileName)) kept.add(node.name.getText());
    const [name, type] = useOf(node, checker) ?? [];
    if (name && ts.isIdentifier(name)) {
      const types = type?.isUnion() ? type.types : type ? [type] : [];
      const symbols = types.flatMap((each) => checker.getApparentType(each).getProperty(name.text) ?? []);
      if (symbols.length && symbols.every(isInternal)) uses.set(name.text, (uses.get(name.text) ?? 0) + 1);
      else kept.add(name.text);
    }
    ts.forEachChild(node, visit);
  };
  const keepAll = (node: ts.Node): void => {
    if (ts.isIdentifier(node)) kept.add(node.text);
    ts.forEachChild(node, keepAll);
  };
  program.getSourceFiles().filter(isOurs).forEach(visit);
  for (const file of LIT)
    keepAll(ts.createSourceFile(file, readFileSync(`node_modules/${file}`, 'utf8'), ts.ScriptTarget.Latest));

  const names = [...uses].filter(([name]) => !kept.has(name) && name.length > 2).sort((a, b) => b[1] - a[1]);
  const all = Array.from({ length: LETTERS.length ** 2 }, (_, index) => shortName(index));
  const free = all.filter((name) => !kept.has(name) && !uses.has(name));
  return Object.fromEntries(names.map(([name], index) => [name, free[index]]));
}
