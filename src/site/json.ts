import { parse, type ParseError, printParseErrorCode } from 'jsonc-parser';
import { FreecellError } from '../core/errors.js';

const ADVICE: Readonly<Partial<Record<string, string>>> = {
  InvalidEscapeCharacter: 'has a backslash. Write a path with “/”',
  InvalidUnicode: 'has a backslash. Write a path with “/”',
  CommaExpected: 'needs a comma before it',
  InvalidSymbol: 'has a name or a text that is not in straight double quotes',
};

/** Reads JSON as people write it, with comments and spare commas. `name` is the file's, for the message. */
export function parseJson(text: string, name: string): unknown {
  const errors: ParseError[] = [];
  const value: unknown = parse(text, errors, { allowTrailingComma: true });
  if (!errors.length) return value;
  const [{ error, offset }] = errors;
  const line = text.slice(0, offset).split('\n').length;
  throw new FreecellError(
    'bad-site',
    `Line ${line} of ${name} ${ADVICE[printParseErrorCode(error)] ?? 'is not JSON'}.`,
  );
}
