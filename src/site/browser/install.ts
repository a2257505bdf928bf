/** The caches of the worker that Workbox replaced. It is kept until a page of the new build shows. */
const OLD_CACHES = 'freecell-demo ';

async function register(root: string): Promise<void> {
  const { scope } = await navigator.serviceWorker.register(`${root}offline.js`);
  for (const name of await caches.keys()) if (name.startsWith(OLD_CACHES + scope)) await caches.delete(name);
}

/** Has the site kept for play offline. Once it is installed as an app, the player's games are kept from eviction too. */
export function install(root: string): void {
  // Browsers offer all this only over HTTPS and on localhost. Elsewhere the site simply needs the network.
  if (!('serviceWorker' in navigator)) return;
  addEventListener('load', () => void register(root).catch(() => undefined));
  const persist = (): unknown => navigator.storage.persist();
  addEventListener('appinstalled', persist);
  if (matchMedia('(display-mode: standalone)').matches) persist();
}
