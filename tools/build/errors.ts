import MagicString from 'magic-string';
import type { Plugin } from 'rollup';
import ts from 'typescript';

/** The element words the engine's errors itself, from their codes, so the script-tag files leave out their English. */
export const unwordedErrors = (): Plugin => ({
  name: 'unworded-errors',
  transform(code, file) {
    const edited = new MagicString(code);
    const visit = (node: ts.Node): void => {
      const message = ts.isNewExpression(node) && node.expression.getText() === 'FreecellError' && node.arguments?.[1];
      if (message) edited.overwrite(message.getStart(), message.getEnd(), "''");
      else ts.forEachChild(node, visit);
    };
    if (code.includes('FreecellError')) visit(ts.createSourceFile(file, code, ts.ScriptTarget.Latest, true));
    return edited.hasChanged() ? edited.toString() : null;
  },
});
