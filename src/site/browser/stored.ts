/** A text from storage; nothing if there is none, or storage fails. */
export function stored(key: string): string | undefined {
  try {
    return localStorage.getItem(key) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Where the games keep their settings: with the shared ones, or in format 2 with FreeCell's own. */
const SETTINGS_KEYS = ['solitaire:look', 'freecell-game:settings'];

/** One of the settings that the player has chosen in a game. */
export function chosen(name: 'theme' | 'language'): string | undefined {
  try {
    return SETTINGS_KEYS.map((key) => (JSON.parse(stored(key) ?? '{}') as Record<string, string>)[name]).find(Boolean);
  } catch {
    return undefined;
  }
}
