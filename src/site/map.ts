/* Which pages a site has, and where. */
import { posix } from 'node:path';
import type { SiteSettings } from './settings.js';
import type { GamePages, VariantPage } from './game-pages.js';
import type { LanguageFiles } from './texts.js';

export interface Site extends Omit<SiteSettings, 'games'> {
  readonly gamePages: readonly GamePages[];
  readonly texts: LanguageFiles;
}

export interface Page {
  readonly language: string;
  readonly game: GamePages;
  readonly variant: VariantPage;
  /** Its folder, from the top of the site. */
  readonly path: string;
}

export const folderOf = ({ languages }: Site, language: string): string =>
  language === languages[0] ? '' : `${language}/`;

export const pageAt = (site: Site, language: string, game: GamePages, variant = game.pages[0]): Page => ({
  language,
  game,
  variant,
  path: folderOf(site, language) + variant.path,
});

export const pagesOf = (site: Site): Page[] =>
  site.languages.flatMap((language) =>
    site.gamePages.flatMap((game) => game.pages.map((variant) => pageAt(site, language, game, variant))),
  );

/** Where no game has the top of a language's folder, the first game stands there too. */
export const standInsOf = (site: Site): Page[] =>
  site.gamePages.some(({ pages }) => !pages[0].path)
    ? []
    : site.languages.map((language) => ({
        ...pageAt(site, language, site.gamePages[0]),
        path: folderOf(site, language),
      }));

/** The same page in each language. */
export const translationsOf = (site: Site, { game, variant }: Page): Page[] =>
  site.languages.map((language) => pageAt(site, language, game, variant));

/** The address of one folder from another, which holds under any path of any host. */
export const hrefOf = (from: string, to: string): string => `${posix.relative(`/${from}`, `/${to}`) || '.'}/`;
