/* The page around the game: its language, its address and its life offline. It runs before the game's script. */
import { startBuilder } from './builder.js';
import { NAME, VARIANT, VARIANTS } from './game.js';
import { startLanguage } from './language.js';
import { byId } from './texts.js';

/** The query as it last stood. */
let { search } = location;

function setParameters(values: Record<string, number | null>, keepsLink: boolean): void {
  const address = new URL(location.href);
  for (const [name, value] of Object.entries(values)) {
    if (value === null) address.searchParams.delete(name);
    else address.searchParams.set(name, String(value));
  }
  if (!keepsLink) address.hash = '';
  history.replaceState(null, '', address);
  search = address.search;
}

const game = byId('game');

startLanguage(game, new URLSearchParams(location.search).get('lang'), () => setParameters({ lang: null }, true));

function readAddress(): void {
  const query = new URLSearchParams(location.search);
  for (const name of ['deal', VARIANT]) {
    const value = query.get(name);
    if (value) game.setAttribute(name, value);
  }
}

readAddress();

/*
 * A game that the address asked for leaves the address alone. Any other rewrites it, so that it names the deal on the
 * table. The game answers a change of address within the same task, and the timer runs after that.
 */
let isFromAddress = true;
addEventListener('hashchange', () => {
  isFromAddress = true;
  setTimeout(() => (isFromAddress = false));
});
game.addEventListener('deal', (event) => {
  const { deal, [VARIANT]: variant } = (event as CustomEvent<Record<string, number | null>>).detail;
  if (!isFromAddress) setParameters({ deal, [VARIANT]: deal && variant !== VARIANTS[0] ? variant : null }, false);
  isFromAddress = false;
});
// Back may come to an address of this same page that names another deal.
addEventListener('popstate', () => {
  const deal = new URLSearchParams(location.search).get('deal');
  if (deal && !location.hash.startsWith(`#${NAME}=`) && location.search !== search) readAddress();
  search = location.search;
});

startBuilder();

// Browsers offer a service worker only over HTTPS and on localhost. Elsewhere the page simply needs the network.
if ('serviceWorker' in navigator) {
  addEventListener('load', () => void navigator.serviceWorker.register('offline.js').catch(() => undefined));
}
