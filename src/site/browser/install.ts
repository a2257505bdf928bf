async function register(root: string): Promise<void> {
  const { serviceWorker } = navigator;
  const registration = await serviceWorker.register(`${root}offline.js`);
  await registration.update().catch(() => undefined);
  // The newest worker knows this page's build.
  (registration.installing ?? registration.waiting ?? registration.active)?.postMessage(document.documentElement.lang);
}

/** Has the site kept for play offline. Once it is installed as an app, the player's games are kept from eviction too. */
export function install(root: string, isOffline: boolean): void {
  // Browsers offer all this only over HTTPS and on localhost. Elsewhere the site simply needs the network.
  if (!('serviceWorker' in navigator)) return;
  if (isOffline) addEventListener('load', () => void register(root).catch(() => undefined));
  const persist = (): unknown => navigator.storage.persist();
  addEventListener('appinstalled', persist);
  if (matchMedia('(display-mode: standalone)').matches) persist();
}
