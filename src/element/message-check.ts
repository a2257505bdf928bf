import type { Messages } from '../locale/message.js';
import type { Solitaire } from './solitaire.js';

/** Warns a site's developer of keys that no text has. Only a whole language tells which there are. */
export async function warnOfUnknownKeys(messages: Messages, { rules, languages }: Solitaire): Promise<void> {
  const known = await languages.uk?.().catch(() => undefined);
  const given = Object.values(messages).flatMap((texts) => Object.keys(texts ?? {}));
  const unknown = given.filter((key) => known && !Object.hasOwn(known, key));
  if (unknown.length) console.warn(`${rules.name}-game: unknown keys in messages: ${unknown.join(', ')}`);
}
