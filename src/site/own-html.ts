import { posix } from 'node:path';
import type { OwnHtml } from './content.js';
import { hrefOf, type Page, pagesOf, type Site } from './map.js';
import { Markup } from './markup.js';

/** An attribute with an address that has no scheme, and starts at neither the host's root nor a fragment. */
const RELATIVE_LINK = /(\s(?:href|src|poster)\s*=\s*["'])(?![a-z][\w+.-]*:|[/#?])([^"'#?]+)/gi;

/** A relative link may start from the folder of its `source`, or else from the top of `content`. */
export const filesMeantBy = (link: string, source: string): string[] => [
  posix.join(posix.dirname(source), link),
  posix.normalize(link),
];

/** The owner's HTML for a page. A relative link to a file or an article of `content` is made to lead there from that page. */
export function ownHtmlOn(site: Site, page: Page, { html, source }: OwnHtml): Markup {
  const targets = new Map([
    ...[...site.content.files.keys()].map((file) => [file, hrefOf(page.path, '') + encodeURI(file)] as const),
    ...pagesOf(site).map(({ language, name, path }) => [`${language}/${name}.md`, hrefOf(page.path, path)] as const),
  ]);
  const targetOf = (link: string): string | undefined =>
    [...targets].find(([file]) => [file, encodeURI(file)].includes(link))?.[1];
  return new Markup(
    html.replace(RELATIVE_LINK, (whole, attribute: string, link: string) => {
      const target = filesMeantBy(link, source).map(targetOf).find(Boolean);
      return target ? attribute + target : whole;
    }),
  );
}
