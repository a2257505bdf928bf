import { createReadStream } from 'node:fs';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { FreecellError, MAX_TEXT_LENGTH } from '../core/errors.js';
import { UsageError } from './arguments.js';

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
};

/** Reads a file, or standard input for `-`, and stops as soon as it is too large. */
export async function readText(name: string): Promise<string> {
  const pieces: Buffer[] = [];
  let size = 0;
  try {
    for await (const piece of (name === '-' ? process.stdin : createReadStream(name)) as AsyncIterable<Buffer>) {
      pieces.push(piece);
      size += piece.length;
      if (size > MAX_TEXT_LENGTH) break;
    }
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new UsageError(`Cannot read ${name}: ${CAUSES[code] ?? message}.`);
  }
  if (size > MAX_TEXT_LENGTH)
    throw new FreecellError('too-large', `${name === '-' ? 'The input' : name} is over 1 MB.`);
  return legacyHookDecode(Buffer.concat(pieces), 'utf-8');
}
