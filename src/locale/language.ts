import { isLanguageFile, sectionsOf, textsIn } from './language-file.js';
import type { Messages } from './message.js';
import { capitalise } from './phrases.js';

const RIGHT_TO_LEFT_SCRIPTS = ['Arab', 'Hebr', 'Thaa', 'Syrc', 'Nkoo', 'Adlm', 'Rohg'];

/** `Intl` knows a language's script everywhere, but its direction only in some browsers. */
export const directionOf = (tag: string): 'ltr' | 'rtl' =>
  RIGHT_TO_LEFT_SCRIPTS.includes(new Intl.Locale(tag).maximize().script ?? '') ? 'rtl' : 'ltr';

/** A language by its own name for itself. */
export const nameOfLanguage = (tag: string): string =>
  capitalise((Intl.DisplayNames && new Intl.DisplayNames(tag, { type: 'language' }).of(tag)) ?? tag);

/** `uk_UA` becomes `uk-ua`. Junk, which `Intl` would throw on, becomes nothing. */
function normalise(tag: unknown): string | undefined {
  try {
    return Intl.getCanonicalLocales(String(tag).trim().replaceAll('_', '-'))[0].toLowerCase();
  } catch {
    return undefined;
  }
}

/** A site's messages for a game, under tags that `matchLanguage` can find. A whole language file gives that game's part. */
export function normaliseMessages(messages: Messages | undefined, game: string): Messages {
  const entries = Object.entries(messages ?? {}).map(
    ([tag, texts]) => [normalise(tag), isLanguageFile(texts) ? textsIn(texts, sectionsOf(game)) : texts] as const,
  );
  return Object.fromEntries(entries.filter(([tag]) => tag)) as Messages;
}

/** The first tag that there are messages for, exactly or without its region; else English. */
export function matchLanguage(preferred: readonly (string | null | undefined)[], known: readonly string[]): string {
  const tags = preferred.map((tag) => (tag && normalise(tag)) ?? '');
  return tags.flatMap((tag) => [tag, tag.split('-')[0]]).find((tag) => known.includes(tag)) ?? 'en';
}
