/* What a page says: its title and description, and its text under the table. */
import { guideOf } from './guide.js';
import { hrefOf, type Page, pageAt, type Site } from './map.js';
import { type Markup, markup } from './markup.js';
import { ownHtmlOn } from './own-html.js';
import { gameTexts, siteTexts } from './texts.js';

/** A variant's own sections: the key of each one's title, and the ending of its text's. */
const SECTIONS = [
  ['rulesTitle', 'rules'],
  ['oddsTitle', 'odds'],
  ['planTitle', 'plan'],
];

export function blurbOf(site: Site, { language, name, article, table }: Page): Record<'title' | 'description', string> {
  const t = siteTexts(site.texts, language);
  return {
    title: article?.title ?? (table ? t(`${name}-title`) : name),
    description: article?.description ?? (table ? t(`${name}-description`) : ''),
  };
}

export function linkTo(from: Page, to: Page, label: string, isCurrent = from.name === to.name): Markup {
  const { language } = to;
  const current = isCurrent && markup` aria-current="page"`;
  return markup`<a href="${hrefOf(from.path, to.path)}" lang="${language}" hreflang="${language}"${current}>${label}</a>`;
}

/** Only a game's first page has its whole guide, so that no two pages say the same. */
function ourText(site: Site, page: Page, { game, variant }: NonNullable<Page['table']>): Markup {
  const { language, name } = page;
  const t = siteTexts(site.texts, language);
  const own = SECTIONS.filter(([, ending]) => site.texts.en.site?.[`${name}-${ending}`]).map(
    ([title, ending]) => markup`<section><h2>${t(title)}</h2><p>${t(`${name}-${ending}`)}</p></section>\n`,
  );
  const rest =
    variant === game.pages[0]
      ? guideOf(gameTexts(site.texts, language, game.engine.name), game.guide)
      : markup`<section class="onward"><p>${linkTo(page, pageAt(site, language, game), t('fullGuide'))}</p></section>`;
  return markup`<div class="columns">\n${own}${rest}</div>`;
}

export function articleOf(site: Site, page: Page): Markup {
  const { language, article, table } = page;
  const t = siteTexts(site.texts, language);
  const { title, description } = blurbOf(site, page);
  const variants = table
    ? table.game.pages.map((each) =>
        linkTo(page, pageAt(site, language, table.game, each), t(each.variant ? `${each.name}-label` : each.name)),
      )
    : [];
  const hasHeading = article?.html.includes('<h1');
  const text = article?.html.trim()
    ? markup`<div class="own">${ownHtmlOn(site, page, article)}</div>`
    : table && ourText(site, page, table);
  return markup`<article id="guide">
${!hasHeading && markup`<h1>${title}</h1>${description && markup`<p class="lead">${description}</p>`}`}
${variants.length > 1 && markup`<nav id="variants" aria-label="${t('variants')}">${variants}</nav>`}
${text}
</article>`;
}
