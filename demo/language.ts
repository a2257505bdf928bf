import { byId, text, type TextKey } from './texts.js';

const NAMES = { en: 'English', uk: 'Українська' };
const LANGUAGE_KEY = 'freecell-demo:language';
/** Where the game's Settings keep a language: with the shared ones, or in format 2 with its own. */
const SETTINGS_KEYS = ['solitaire:look', 'freecell-game:settings'];

/** The header's choice, else one that the player once made in the game's Settings. */
function savedLanguage(): string | undefined {
  try {
    const settings = SETTINGS_KEYS.map((key) => JSON.parse(localStorage.getItem(key) ?? '{}') as { language?: string });
    return localStorage.getItem(LANGUAGE_KEY) ?? settings.map(({ language }) => language).find(Boolean);
  } catch {
    return undefined;
  }
}

/** The header's button is the one control: a game with a `lang` of its own has no language in its Settings. */
export function startLanguage(game: HTMLElement, asked: string | null, chosen: () => void): void {
  const speak = (language: string): void => {
    const [own, other] = /^uk\b/i.test(language) ? (['uk', 'en'] as const) : (['en', 'uk'] as const);
    document.documentElement.lang = own;
    game.lang = own;
    for (const node of document.querySelectorAll<HTMLElement>('[data-text]')) {
      node.textContent = text(node.dataset.text as TextKey);
    }
    Object.assign(byId('language'), { lang: other, textContent: NAMES[other] });
  };
  speak(asked ?? savedLanguage() ?? navigator.language);
  byId('language').addEventListener('click', () => {
    const { lang } = byId('language');
    speak(lang);
    chosen();
    try {
      localStorage.setItem(LANGUAGE_KEY, lang);
    } catch {
      // The choice then lasts until the page closes.
    }
  });
}
