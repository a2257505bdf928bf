/*
 * A site's service worker. Pages come from the network first, so a new, moved or replaced site reaches a player at once.
 * Assets have their content's hash in their names, so one that is kept never goes stale. It touches no other address.
 */
import type { Build } from './facts.js';

/** The generator writes it at the top. */
declare const BUILD: Build;
/** The DOM's types and a worker's cannot be loaded together. */
declare function skipWaiting(): Promise<void>;
declare const registration: ServiceWorkerRegistration;
declare const clients: { claim(): Promise<void>; matchAll(): Promise<unknown[]> };
interface WorkerEvent extends MessageEvent<string> {
  readonly request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

const { scope } = registration;
const CACHE = `solitaire-site ${scope}`;
/** After so long with no answer, a page that is kept is shown instead. */
const PATIENCE_MS = 3000;
const HASHED_SCRIPT = /^dist\/[\w-]+-[\da-f]{6,}\.js$/;

const PAGES = Object.values(BUILD.languages).flatMap(({ pages }) => pages);
const ASSETS = [...Object.values(BUILD.languages).flatMap(({ assets }) => assets), ...BUILD.onDemand];

const on = (type: string, listener: (event: WorkerEvent) => unknown): void =>
  addEventListener(type, (event) => void listener(event as WorkerEvent));

/** The caches of released workers. A page of theirs that is still open asks for the chunks in them. */
const earlierCaches = async (): Promise<string[]> =>
  (await caches.keys()).filter(
    (name) => name === `workbox-precache-v2-${scope}` || name.startsWith(`freecell-demo ${scope}`),
  );

/** Keeps a reply, unless it is an error, or a host's page in place of an asset. A full disk only costs the copy. */
async function keep(path: string, response: Response): Promise<void> {
  const isHtml = Boolean(response.headers.get('content-type')?.includes('html'));
  if (!response.ok || isHtml !== PAGES.includes(path) || !response.url.startsWith(scope)) return;
  // A reply that came by a redirect cannot answer a navigation as it is.
  await (await caches.open(CACHE)).put(scope + path, new Response(response.body, response)).catch(() => undefined);
}

async function kept(path: string): Promise<Response | undefined> {
  for (const cacheName of [CACHE, ...(HASHED_SCRIPT.test(path) ? await earlierCaches() : [])]) {
    const response = await caches.match(scope + path, {
      cacheName,
      ignoreSearch: cacheName !== CACHE,
      ignoreVary: true,
    });
    if (response) return response;
  }
  return undefined;
}

async function fetchAndKeep(event: WorkerEvent, path: string): Promise<Response> {
  const response = await fetch(event.request);
  event.waitUntil(keep(path, response.clone()));
  return response;
}

async function answerPage(event: WorkerEvent, path: string): Promise<Response> {
  const [fresh, copy] = [fetchAndKeep(event, path), await kept(path)];
  if (!copy) return fresh;
  // An address with no last slash is sent on, as most hosts would do.
  const { origin, pathname, search } = new URL(event.request.url);
  const old = `${origin}${pathname}/` === scope + path ? Response.redirect(scope + path + search) : copy;
  const late = new Promise<Response>((resolve) => setTimeout(resolve, PATIENCE_MS, old));
  return Promise.race([fresh.then((response) => (response.status >= 500 ? old : response)).catch(() => old), late]);
}

/** Fetches whatever a language lacks. Pages are fetched again once the assets have changed, since they name those. */
async function fill({ pages, assets }: Build['languages'][string]): Promise<void> {
  const cache = await caches.open(CACHE);
  const have = (await cache.keys()).map(({ url }) => url.slice(scope.length));
  const missing = assets.filter((path) => !have.includes(path));
  for (const path of missing) await keep(path, await fetch(scope + path));
  // Some hosts refuse a folder's address, and none refuses its file.
  for (const path of pages)
    if (missing.length || !have.includes(path))
      await keep(path, await fetch(`${scope}${path}index.html`, { cache: 'no-cache' }));
  if ((await clients.matchAll()).length > 1) return;

  // No page of an earlier build is open, so what only those need can go.
  const stale = have.filter((path) => !PAGES.includes(path) && !ASSETS.includes(path));
  const outdated = stale.length ? PAGES.filter((path) => !pages.includes(path)) : [];
  for (const path of [...stale, ...outdated]) await cache.delete(scope + path);
  for (const name of await earlierCaches()) await caches.delete(name);
}

async function retire(): Promise<void> {
  for (const name of [CACHE, ...(await earlierCaches())]) await caches.delete(name);
  await registration.unregister();
}

on('install', skipWaiting);
on('activate', (event) => event.waitUntil(BUILD.isRetired ? retire() : clients.claim()));
if (!BUILD.isRetired) {
  // A page sends its language once it has loaded.
  on(
    'message',
    (event) => Object.hasOwn(BUILD.languages, event.data) && event.waitUntil(fill(BUILD.languages[event.data])),
  );
  on('fetch', (event) => {
    const { method, mode, url } = event.request;
    const [address] = url.split(/[?#]/);
    if (method !== 'GET' || !address.startsWith(scope)) return;
    const path = address.slice(scope.length);
    const page = PAGES.find((each) => [path, `${path}/`].includes(each) || path === `${each}index.html`);
    if (mode === 'navigate' && page !== undefined) event.respondWith(answerPage(event, page));
    else if (ASSETS.includes(path) || HASHED_SCRIPT.test(path))
      event.respondWith(kept(path).then((response) => response ?? fetchAndKeep(event, path)));
  });
}
