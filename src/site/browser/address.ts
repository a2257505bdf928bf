import type { Facts } from './facts.js';

type Dealt = CustomEvent<Readonly<Record<string, number | null>>>;

/** Opens the game that the address names, and keeps the address naming the game on the table. */
export function followAddress(
  game: HTMLElement & { state?: string },
  { name, variantName, usualVariant, variantPages }: Facts,
): void {
  const pageVariant = game.getAttribute(variantName);
  /** The query as it last stood. */
  let { search } = location;
  let isFromAddress = true;

  function read(): void {
    const query = new URLSearchParams(location.search);
    for (const each of ['deal', variantName]) {
      const value = query.get(each);
      if (value) game.setAttribute(each, value);
    }
  }

  function addressOf(deal: number | null, variant: string): URL {
    const address = new URL((variantPages[variant] ?? '') + location.search, location.href);
    const { searchParams } = address;
    for (const each of ['deal', variantName]) searchParams.delete(each);
    if (deal) searchParams.set('deal', String(deal));
    if (deal && !pageVariant && variant !== String(usualVariant)) searchParams.set(variantName, variant);
    return address;
  }

  /** A variant with a page of its own is played there. It replaces this one, or Back would only lead there again. */
  function dealt({ detail }: Dealt): void {
    const variant = String(detail[variantName]);
    const address = addressOf(detail.deal, variant);
    if (pageVariant && variant !== pageVariant) {
      const link = detail.deal ? '' : `#${name}=${game.state}`;
      location.replace(address.href + (isFromAddress ? location.hash : link));
    } else if (!isFromAddress) history.replaceState(null, '', address);
    ({ search } = location);
    isFromAddress = false;
  }

  read();
  game.addEventListener('deal', (event) => dealt(event as Dealt));
  // The game answers a change of address within the same task, and the timer runs after that.
  addEventListener('hashchange', () => {
    isFromAddress = true;
    setTimeout(() => (isFromAddress = false));
  });
  // Back may come to an address of this same page that names another deal.
  addEventListener('popstate', () => {
    const deal = new URLSearchParams(location.search).get('deal');
    if (deal && !location.hash.startsWith(`#${name}=`) && location.search !== search) read();
    ({ search } = location);
  });
}
