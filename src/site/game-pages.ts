import type { Engine } from '../core/engine.js';
import type { Guide } from '../locale/guide.js';
import type { Texts } from '../locale/message.js';

/** Each language by its own name for itself, long and short, and by its locale in Open Graph. */
export const LANGUAGES = {
  en: { name: 'English', short: 'EN', locale: 'en_US' },
  uk: { name: 'Українська', short: 'УКР', locale: 'uk_UA' },
  pl: { name: 'Polski', short: 'PL', locale: 'pl_PL' },
  de: { name: 'Deutsch', short: 'DE', locale: 'de_DE' },
};

export type Language = keyof typeof LANGUAGES;

/** What a page calls itself: in a link, in its title, and to a search engine. */
type Blurb = readonly [label: string, title: string, description: string];

export interface VariantPage {
  /** Absent in a game whose variants all share one page. */
  readonly variant?: number;
  /** Within a language's folder. It ends in a slash, unless it is empty. */
  readonly path: string;
  readonly blurbs: Readonly<Record<Language, Blurb>>;
}

/** All that a site needs of one game. */
export interface GamePages {
  readonly engine: Pick<Engine, 'name' | 'variantName' | 'variants'>;
  readonly shortNames: Readonly<Record<Language, string>>;
  readonly guide: Guide;
  readonly texts: Readonly<Record<Language, Texts>>;
  /** The usual variant's is first. */
  readonly pages: readonly VariantPage[];
}
