/** A text from storage; nothing if there is none, or storage fails. */
function stored(key: string): string | undefined {
  try {
    return localStorage.getItem(key) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Where the games keep their settings: with the shared ones, or in format 2 with FreeCell's own. */
const SETTINGS_KEYS = ['solitaire:look', 'freecell-game:settings'];

/** Up to format 3 the header's choice had a key of its own, which no backup held. */
const EARLIER_LANGUAGE_KEY = 'freecell-demo:language';

/** Stores the header's choice as the games' own setting, so that it goes into a backup. */
export function chooseLanguage(language: string): void {
  const [key] = SETTINGS_KEYS;
  try {
    localStorage.setItem(key, JSON.stringify({ v: 1, ...(JSON.parse(stored(key) ?? '{}') as object), language }));
    localStorage.removeItem(EARLIER_LANGUAGE_KEY);
  } catch {
    // The address still names the language.
  }
}

export function chosenLanguage(): string | undefined {
  const earlier = stored(EARLIER_LANGUAGE_KEY);
  if (earlier) chooseLanguage(earlier);
  return earlier ?? chosen('language');
}

/** One of the settings that the player has chosen in a game. */
export function chosen(name: 'theme' | 'language'): string | undefined {
  try {
    return SETTINGS_KEYS.map((key) => (JSON.parse(stored(key) ?? '{}') as Record<string, string>)[name]).find(Boolean);
  } catch {
    return undefined;
  }
}
