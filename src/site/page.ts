import { directionOf, nameOfLanguage } from '../locale/language.js';
import type { Facts } from './browser/facts.js';
import { guideOf } from './guide.js';
import { folderOf, hrefOf, type Page, pageAt, type Site, translationsOf } from './map.js';
import { Markup, markup } from './markup.js';
import { gameTexts, graphLocaleOf, siteTexts } from './texts.js';

/** What goes into every page as it is: our own style, script and chunks, and the owner's HTML. */
export interface Inserts {
  readonly style: string;
  readonly script: string;
  /** The names of the files in the site's `dist`. */
  readonly chunks: readonly string[];
  readonly head?: string;
  readonly banner?: string;
}

export const USUAL_TABLE = '#23694f';
export const PICTURE = { width: 1200, height: 630 };

/** What a page calls itself: in its title, and to a search engine. */
function blurbOf(site: Site, { language, variant }: Page): Record<'title' | 'description', string> {
  const t = siteTexts(site.texts, language);
  return { title: t(`${variant.name}-title`), description: t(`${variant.name}-description`) };
}

function headOf(site: Site, page: Page, inserts: Inserts): Markup {
  const { language, game, variant } = page;
  const { title, description } = blurbOf(site, page);
  const root = hrefOf(page.path, '');
  const translations = translationsOf(site, page);
  const canonical = site.url + pageAt(site, language, game, variant).path;
  const colours = Object.entries(site.colours).map(([name, colour]) => `--freecell-${name}:${colour};`);
  const texts = inserts.chunks.filter((name) => name.startsWith(`${game.engine.name}-${language}-`));
  const graph = {
    type: 'website',
    site_name: site.name,
    title,
    description,
    url: canonical,
    locale: graphLocaleOf(language),
    image: `${site.url}${game.engine.name}.jpg`,
    'image:width': PICTURE.width,
    'image:height': PICTURE.height,
  };
  return markup`<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title} | ${site.name}</title>
<meta name="description" content="${description}">
<link rel="canonical" href="${canonical}">
${translations.map((each) => markup`<link rel="alternate" hreflang="${each.language}" href="${site.url + each.path}">\n`)}\
<link rel="alternate" hreflang="x-default" href="${site.url + translations[0].path}">
${Object.entries(graph).map(([name, content]) => markup`<meta property="og:${name}" content="${content}">\n`)}\
<meta name="twitter:card" content="summary_large_image">
<meta name="theme-color" content="${site.colours.table ?? USUAL_TABLE}">
<link rel="icon" href="${root}icon.svg">
<link rel="apple-touch-icon" href="${root}icon-192.png">
<link rel="manifest" href="${root}app.webmanifest">
<script src="${root}dist/${game.engine.name}-game.js" defer></script>
${texts.map((name) => markup`<link rel="modulepreload" href="${root}dist/${name}">\n`)}\
<style>${new Markup(inserts.style)}:root{${colours}}</style>
${new Markup(inserts.head ?? '')}`;
}

function linkTo(from: Page, to: Page, label: string, isCurrent: boolean): Markup {
  const { language } = to;
  const current = isCurrent && markup` aria-current="page"`;
  return markup`<a href="${hrefOf(from.path, to.path)}" lang="${language}" hreflang="${language}"${current}>${label}</a>`;
}

function headerOf(site: Site, page: Page): Markup {
  const { language, game } = page;
  const t = siteTexts(site.texts, language);
  const games = site.gamePages.map((each) =>
    linkTo(page, pageAt(site, language, each), t(each.engine.name), each === game),
  );
  const tongues = translationsOf(site, page).map((each) =>
    linkTo(page, each, nameOfLanguage(each.language), each.language === language),
  );
  const languageMenu = markup`<details id="languages">
<summary><span aria-hidden="true">${t('short')}</span><span class="unseen">${t('languages')}</span></summary>
<nav aria-label="${t('languages')}">${tongues}</nav>
</details>`;
  return markup`<header>
<a class="brand" href="${hrefOf(page.path, folderOf(site, language))}"><img src="${hrefOf(page.path, '')}icon.svg" alt="" width="28" height="28"><span>${site.name}</span></a>
<nav id="games" aria-label="${t('games')}">${games}</nav>
${tongues.length > 1 && languageMenu}
</header>`;
}

function gameOf(site: Site, page: Page): Markup {
  const { language, game, variant } = page;
  const t = siteTexts(site.texts, language);
  const tag = `${game.engine.name}-game`;
  const others = site.gamePages.filter((each) => each !== game);
  const dailies = others.map(
    (each) =>
      markup` <a href="${hrefOf(page.path, pageAt(site, language, each).path)}?deal=daily">${t(each.engine.name)}</a>`,
  );
  const facts: Facts = {
    name: game.engine.name,
    variantName: game.engine.variantName,
    usualVariant: game.engine.variants[0],
    variantPages: Object.fromEntries(
      game.pages.flatMap((each) =>
        each.variant ? [[each.variant, hrefOf(page.path, pageAt(site, language, game, each).path)]] : [],
      ),
    ),
    root: hrefOf(page.path, ''),
    isFirstLanguage: language === site.languages[0],
  };
  const own = variant.variant && markup` ${game.engine.variantName}="${variant.variant}"`;
  return markup`<${tag} id="game" lang="${language}"${own} defaults="${JSON.stringify(site.defaults)}" shareable share-url="./" data-site="${JSON.stringify(facts)}">
<p class="cover">${blurbOf(site, page).title}</p>
<noscript><p>${t('needsScripts')}</p></noscript>
${others.length > 0 && markup`<p id="dailies" slot="win" hidden>${t('otherDailies')}${dailies}</p>`}
</${tag}>`;
}

function articleOf(site: Site, page: Page): Markup {
  const { language, game, variant } = page;
  const t = siteTexts(site.texts, language);
  const { title, description } = blurbOf(site, page);
  const variants = game.pages.map((each) =>
    linkTo(page, pageAt(site, language, game, each), t(`${each.name}-label`), each === variant),
  );
  return markup`<article id="guide">
<h1>${title}</h1>
<p class="lead">${description}</p>
${variants.length > 1 && markup`<nav id="variants" aria-label="${t('variants')}">${variants}</nav>`}
<div class="columns">
${guideOf(gameTexts(site.texts, language, game.engine.name), game.guide)}</div>
</article>`;
}

/** The script comes right after the game, so that it has set the page up before anything is painted. */
export const htmlOf = (site: Site, page: Page, inserts: Inserts): string =>
  markup`<!doctype html>
<html lang="${page.language}" dir="${directionOf(page.language)}" data-theme="${(site.defaults.theme as string | undefined) ?? 'system'}">
<head>
${headOf(site, page, inserts)}
</head>
<body>
${headerOf(site, page)}
<main>
${gameOf(site, page)}
<script>${new Markup(inserts.script)}</script>
${inserts.banner !== undefined && markup`<aside id="banner" aria-label="${siteTexts(site.texts, page.language)('banner')}">${new Markup(inserts.banner)}</aside>`}
${articleOf(site, page)}
</main>
</body>
</html>
`.text;
