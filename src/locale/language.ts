import type { Messages } from './message.js';

/** `uk_UA` becomes `uk-ua`. Junk, which `Intl` would throw on, becomes nothing. */
function normalise(tag: unknown): string | undefined {
  try {
    return Intl.getCanonicalLocales(String(tag).trim().replaceAll('_', '-'))[0].toLowerCase();
  } catch {
    return undefined;
  }
}

/** A site's messages under tags that `matchLanguage` can find. */
export function normaliseMessages(messages: Messages | undefined): Messages {
  const entries = Object.entries(messages ?? {}).map(([tag, texts]) => [normalise(tag), texts] as const);
  return Object.fromEntries(entries.filter(([tag]) => tag)) as Messages;
}

/** The first tag that there are messages for, exactly or without its region; else English. */
export function matchLanguage(preferred: readonly (string | null | undefined)[], known: readonly string[]): string {
  const tags = preferred.map((tag) => (tag && normalise(tag)) ?? '');
  return tags.flatMap((tag) => [tag, tag.split('-')[0]]).find((tag) => known.includes(tag)) ?? 'en';
}
