import type { Facts } from './facts.js';
import { chooseLanguage, chosenLanguage } from './stored.js';

const links = (): HTMLAnchorElement[] => [...document.querySelectorAll<HTMLAnchorElement>('#languages a[hreflang]')];

/** The same game at another language's page. */
function addressAt({ pathname }: HTMLAnchorElement, here = new URL(location.href)): string {
  const address = Object.assign(here, { pathname });
  address.searchParams.delete('lang');
  return address.href;
}

/**
 * This page in the language that `?lang=` names, or that the player chose on an earlier visit. That choice yields to
 * an address that names a language, to any link of the site's own, and to Back.
 */
export function languageWanted({ isFirstLanguage }: Facts): string | undefined {
  const [entry] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  const isArrival =
    isFirstLanguage && entry?.type === 'navigate' && !document.referrer.startsWith(`${location.origin}/`);
  const asked = new URLSearchParams(location.search).get('lang') ?? (isArrival ? chosenLanguage() : '');
  const tag = String(asked).toLowerCase();
  const [link] = [tag, tag.split(/[-_]/)[0]].flatMap((each) =>
    links().filter(({ hreflang }) => hreflang.toLowerCase() === each),
  );
  return link && link.hreflang !== document.documentElement.lang ? addressAt(link) : undefined;
}

export function startLanguageMenu(addressOfGame: () => URL): void {
  const menu = document.querySelector<HTMLDetailsElement>('#languages');
  for (const link of links()) {
    link.addEventListener('click', () => {
      link.href = addressAt(link, addressOfGame());
      chooseLanguage(link.hreflang);
    });
  }
  addEventListener('pointerdown', ({ target }) => menu?.contains(target as Node) || menu?.removeAttribute('open'));
  menu?.addEventListener('keydown', ({ key }) => key === 'Escape' && menu.removeAttribute('open'));
}
