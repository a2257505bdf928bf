import type { Facts } from './facts.js';
import { pageIn } from './links.js';

type Dealt = Readonly<Record<string, string | number | null | undefined>>;

/** In the query of a link of the header's: the game last played is wanted, whatever its variant. */
const LAST = 'last';
const OUTDATED = 'outdated';

/**
 * Opens the game that the address names. Gives the function that gives a full address for the game on the table.
 *
 * A new deal leaves the address alone, or analytics would count it as a page view. Instead the history's entry notes that
 * the address is outdated, so that a reload shows the tab's own game.
 */
export function followAddress(
  game: HTMLElement & { state?: string },
  { name, variantName, usualVariant, variantPages }: Facts,
): () => URL {
  const pageVariant = game.getAttribute(variantName);
  const wantsLast = location.search === `?${LAST}`;
  if (wantsLast) {
    game.removeAttribute(variantName);
    history.replaceState(null, '', location.pathname + location.hash);
  }
  let onTable: Dealt | undefined;

  let isFromAddress = true;

  function read(): void {
    const query = new URLSearchParams(location.search);
    for (const each of ['deal', variantName]) {
      const value = query.get(each);
      if (value) game.setAttribute(each, value);
    }
  }

  function addressOf({ deal, daily, [variantName]: variant }: Dealt): URL {
    const address = new URL(pageIn(variantPages[String(variant)] ?? '') + location.search, location.href);
    const { searchParams } = address;
    for (const each of ['deal', variantName]) searchParams.delete(each);
    if (deal) searchParams.set('deal', daily ? `daily:${daily}` : String(deal));
    if (deal && !pageVariant && variant !== usualVariant) searchParams.set(variantName, String(variant));
    return address;
  }

  /** As `addressOf`, and for a board with a link to its position. */
  const fullAddressOf = (detail: Dealt): URL =>
    Object.assign(addressOf(detail), { hash: detail.deal ? '' : `#${name}=${game.state}` });

  /** A variant with a page of its own is played there. It replaces this one, or Back would only lead there again. */
  function dealt(detail: Dealt): void {
    onTable = detail;
    const variant = String(detail[variantName]);
    if (!pageVariant || variant === pageVariant) {
      if (!isFromAddress) history.replaceState(OUTDATED, '');
    } else if (!isFromAddress) location.replace(fullAddressOf(detail));
    else location.replace(wantsLast ? pageIn(variantPages[variant] ?? '') : addressOf(detail).href + location.hash);
    isFromAddress = false;
  }

  if (history.state !== OUTDATED) read();
  game.setAttribute('share-url', pageIn(game.getAttribute('share-url') ?? ''));
  game.addEventListener('deal', (event) => dealt((event as CustomEvent<Dealt>).detail));
  for (const link of document.querySelectorAll<HTMLAnchorElement>('#games a'))
    link.addEventListener('click', () => (link.search = LAST));
  // The game answers a change of address within the same task, and the timer runs after that.
  addEventListener('hashchange', () => {
    isFromAddress = true;
    setTimeout(() => (isFromAddress = false));
  });
  return () => (onTable ? fullAddressOf(onTable) : new URL(location.href));
}
