import { directionOf, nameOfLanguage } from '../locale/language.js';
import { articleOf, blurbOf, linkTo } from './article.js';
import type { Facts } from './browser/facts.js';
import { colourRules, THEMES } from './colours.js';
import { folderOf, hrefOf, type Page, pageAt, type Site, textPagesIn, translationsOf, urlOf } from './map.js';
import { Markup, markup } from './markup.js';
import { ownHtmlOn } from './own-html.js';
import { graphLocaleOf, siteTexts } from './texts.js';

/** What goes into every page as it is: our own style and script, and the HTML that site.json names. */
export interface Inserts {
  readonly style: string;
  readonly script: string;
  /** The scripts that a game's page loads at once in a language, and those that it will ask for next. */
  readonly scriptsOf: (game: string, language: string) => Record<'deferred' | 'preloaded', readonly string[]>;
  /** The files of the header's picture and of the icon for a Home Screen. */
  readonly icons: Record<'logo' | 'touch', string>;
  readonly head?: string;
  readonly banner?: string;
}

export const PICTURE = { width: 1200, height: 630 };

/** Some hosts show a folder's page with no slash at the end of its address. All our links need one. It must run before any is read. */
const ADD_SLASH = `/(\\/|\\.html)$/.test(location.pathname)||history.replaceState(history.state,'',location.pathname+'/'+location.search+location.hash)`;

/** The owner's HTML for a place: that of the page's language, or else the one for all. */
function insertAt(site: Site, page: Page, place: 'head' | 'banner' | 'side', inserts: Inserts): Markup | undefined {
  const common = place === 'side' ? undefined : inserts[place];
  const own =
    site.content.inserts.get(`${page.language}/${place}`) ??
    (common === undefined ? undefined : { html: common, source: '' });
  return own && ownHtmlOn(site, page, own);
}

function headOf(site: Site, page: Page, inserts: Inserts): Markup {
  const { language, table } = page;
  const { title, description } = blurbOf(site, page);
  const root = hrefOf(page.path, '');
  const translations = translationsOf(site, page);
  const canonical = urlOf(site, translations.find((each) => each.language === language) as Page);
  const game = (table?.game ?? site.gamePages[0]).engine.name;
  const { deferred = [], preloaded = [] } = table ? inserts.scriptsOf(game, language) : {};
  const graph = {
    type: 'website',
    site_name: site.name,
    title,
    description,
    url: canonical,
    locale: graphLocaleOf(language),
    image: `${site.url}${game}.jpg`,
    'image:width': PICTURE.width,
    'image:height': PICTURE.height,
  };
  return markup`<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<script>${new Markup(ADD_SLASH)}</script>
<title>${title} | ${site.name}</title>
${description && markup`<meta name="description" content="${description}">`}
<link rel="canonical" href="${canonical}">
${translations.map((each) => markup`<link rel="alternate" hreflang="${each.language}" href="${urlOf(site, each)}">\n`)}\
<link rel="alternate" hreflang="x-default" href="${urlOf(site, translations[0])}">
${Object.entries(graph).map(([name, content]) => markup`<meta property="og:${name}" content="${content}">\n`)}\
<meta name="twitter:card" content="summary_large_image">
<meta name="theme-color" content="${site.colours.table ?? THEMES.light.table}">
<link rel="icon" href="${root}${inserts.icons.logo}">
<link rel="apple-touch-icon" href="${root}${inserts.icons.touch}">
${table && markup`<link rel="manifest" href="app.webmanifest">`}
${deferred.map((name) => markup`<script src="${root}${name}" defer></script>\n`)}\
${preloaded.map((name) => markup`<link rel="modulepreload" href="${root}${name}">\n`)}\
<style>${new Markup(inserts.style + colourRules(site.colours))}</style>
${insertAt(site, page, 'head', inserts)}`;
}

function headerOf(site: Site, page: Page, { icons }: Inserts): Markup {
  const { language, table } = page;
  const t = siteTexts(site.texts, language);
  const games = site.gamePages.map((each) =>
    linkTo(page, pageAt(site, language, each), t(each.engine.name), each === table?.game),
  );
  const tongues = translationsOf(site, page).map((each) =>
    linkTo(page, each, nameOfLanguage(each.language), each.language === language),
  );
  const languageMenu = markup`<details id="languages">
<summary><span aria-hidden="true">${site.texts[language].site?.short ?? language.toUpperCase()}</span><span class="unseen">${t('languages')}</span></summary>
<nav aria-label="${t('languages')}">${tongues}</nav>
</details>`;
  return markup`<header>
<a class="brand" href="${hrefOf(page.path, folderOf(site, language))}"><img src="${hrefOf(page.path, '')}${icons.logo}" alt="" width="28" height="28"><span>${site.name}</span></a>
<nav id="games" aria-label="${t('games')}">${games}</nav>
${tongues.length > 1 && languageMenu}
</header>`;
}

function factsOf(site: Site, page: Page): Facts {
  const { language, table } = page;
  const game = table?.game ?? site.gamePages[0];
  const variantPages = game.pages.flatMap((each) =>
    each.variant ? [[each.variant, hrefOf(page.path, pageAt(site, language, game, each).path)] as const] : [],
  );
  return {
    name: game.engine.name,
    variantName: game.engine.variantName,
    usualVariant: game.engine.variants[0],
    variantPages: Object.fromEntries(variantPages),
    root: hrefOf(page.path, ''),
    isFirstLanguage: language === site.languages[0],
    isOffline: site.offline,
    hasEditor: Boolean(table?.variant.hasEditor),
  };
}

function gameOf(site: Site, page: Page, { game, variant }: NonNullable<Page['table']>): Markup {
  const { language } = page;
  const t = siteTexts(site.texts, language);
  const tag = `${game.engine.name}-game`;
  const others = site.gamePages.filter((each) => each !== game);
  const dailies = others.map(
    (each) =>
      markup` <a href="${hrefOf(page.path, pageAt(site, language, each).path)}?deal=daily">${t(each.engine.name)}</a>`,
  );
  const own = markup`${variant.variant && markup` ${game.engine.variantName}="${variant.variant}"`}${variant.hasPuzzle && markup` puzzle="daily"`}`;
  return markup`<${tag} id="game" lang="${language}"${own} defaults="${JSON.stringify(site.defaults)}" shareable share-url="${hrefOf(page.path, variant.variant || variant === game.pages[0] ? page.path : pageAt(site, language, game).path)}">
<p class="cover">${blurbOf(site, page).title}</p>
<noscript><p>${t('needsScripts')}</p></noscript>
${others.length > 0 && markup`<p id="dailies" slot="win" hidden>${t('otherDailies')}${dailies}</p>`}
</${tag}>`;
}

function footerOf(site: Site, page: Page): Markup {
  const { language, table } = page;
  const t = siteTexts(site.texts, language);
  const games = site.gamePages.filter((game) => game !== table?.game).map((game) => pageAt(site, language, game));
  const list = (title: string, pages: Page[]): Markup | false =>
    pages.length > 0 &&
    markup`<nav aria-label="${title}">${pages.map((each) => linkTo(page, each, blurbOf(site, each).title))}</nav>`;
  return markup`<footer>${list(t('moreGames'), games)}${list(t('pages'), textPagesIn(site, language))}</footer>`;
}

/** The script comes right after the game, so that it has set the page up before anything is painted. */
export function htmlOf(site: Site, page: Page, inserts: Inserts): string {
  const { language, table } = page;
  const [banner, side] = (['banner', 'side'] as const).map((place) => table && insertAt(site, page, place, inserts));
  const label = siteTexts(site.texts, language)('banner');
  return markup`<!doctype html>
<html lang="${language}" dir="${directionOf(language)}" data-theme="${(site.defaults.theme as string | undefined) ?? 'system'}">
<head>
${headOf(site, page, inserts)}
</head>
<body class="${table ? 'table' : ''}" data-site="${JSON.stringify(factsOf(site, page))}">
${headerOf(site, page, inserts)}
<main>
${table && markup`<div id="table">${gameOf(site, page, table)}${side && markup`<aside id="side" aria-label="${label} 2">${side}</aside>`}</div>`}
<script>${new Markup(inserts.script)}</script>
${banner && markup`<aside id="banner" aria-label="${label}">${banner}</aside>`}
${articleOf(site, page)}
</main>
${footerOf(site, page)}
</body>
</html>
`.text;
}

/** A host shows it at any address, so its link is a whole one. */
export function notFoundPage(site: Site, { style }: Inserts): string {
  const [language] = site.languages;
  const t = siteTexts(site.texts, language);
  return markup`<!doctype html>
<html lang="${language}" dir="${directionOf(language)}" data-theme="system">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="robots" content="noindex">
<title>${t('notFound')} | ${site.name}</title>
<style>${new Markup(style + colourRules(site.colours))}</style>
<article><h1>${t('notFound')}</h1><p class="lead"><a href="${site.url}">${t('toGames')}</a></p></article>
</html>
`.text;
}
