/* Which pages a site has, and where. */
import { posix } from 'node:path';
import { FreecellError } from '../core/errors.js';
import type { Article, Content } from './content.js';
import type { GamePages, VariantPage } from './game-pages.js';
import type { SiteSettings } from './settings.js';
import type { LanguageFiles } from './texts.js';

export interface Site extends Omit<SiteSettings, 'games' | 'content'> {
  readonly gamePages: readonly GamePages[];
  readonly texts: LanguageFiles;
  readonly content: Content;
}

export interface Page {
  readonly language: string;
  /** The same in every language. It is the name of the page's article in `content`. */
  readonly name: string;
  /** Its folder, from the top of the site. */
  readonly path: string;
  readonly article?: Article;
  /** Absent from a page that is only the owner's text. */
  readonly table?: { readonly game: GamePages; readonly variant: VariantPage };
}

export const folderOf = ({ languages }: Site, language: string): string =>
  language === languages[0] ? '' : `${language}/`;

function pageNamed(site: Site, language: string, name: string, usualPath: string): Page {
  const { articles } = site.content;
  const article = articles.get(`${language}/${name}`);
  const isTopTaken = [...articles].some(([key, { path }]) => key.startsWith(`${language}/`) && path === '');
  const path = article?.path ?? (!usualPath && isTopTaken ? `${name}/` : usualPath);
  return { language, name, article, path: folderOf(site, language) + path };
}

export const pageAt = (site: Site, language: string, game: GamePages, variant = game.pages[0]): Page => ({
  ...pageNamed(site, language, variant.name, variant.path),
  table: { game, variant },
});

/** The pages that are only the owner's text. An article for a game that the site leaves out is one too. */
export function textPagesIn(site: Site, language: string): Page[] {
  const ours = site.gamePages.flatMap(({ pages }) => pages.map(({ name }) => name));
  return [...site.content.articles.keys()]
    .map((key) => key.split('/'))
    .filter(([tag, name]) => tag === language && !ours.includes(name))
    .map(([, name]) => pageNamed(site, language, name, `${name}/`));
}

const pagesIn = (site: Site, language: string): Page[] => [
  ...site.gamePages.flatMap((game) => game.pages.map((variant) => pageAt(site, language, game, variant))),
  ...textPagesIn(site, language),
];

/** Throws `bad-site` if two would have one path. */
export function pagesOf(site: Site): Page[] {
  const pages = site.languages.flatMap((language) => pagesIn(site, language));
  for (const page of pages) {
    const first = pages.find(({ path }) => path === page.path) as Page;
    if (first !== page)
      throw new FreecellError(
        'bad-site',
        `“content”: ${first.language}/${first.name} and ${page.language}/${page.name} would both be at /${page.path}.`,
      );
  }
  return pages;
}

/** Where no page has the top of a language's folder, the first game stands there too. */
export const standInsOf = (site: Site): Page[] =>
  site.languages
    .filter((language) => pagesIn(site, language).every(({ path }) => path !== folderOf(site, language)))
    .map((language) => ({ ...pageAt(site, language, site.gamePages[0]), path: folderOf(site, language) }));

/** The same page in each language that has it. */
export const translationsOf = (site: Site, { name }: Page): Page[] =>
  site.languages.flatMap((language) => pagesIn(site, language).filter((page) => page.name === name));

/** The address of one folder from another, which holds under any path of any host. */
export const hrefOf = (from: string, to: string): string =>
  encodeURI(`${posix.relative(`/${from}`, `/${to}`) || '.'}/`);

export const urlOf = ({ url }: Site, { path }: Page): string => url + encodeURI(path);
