/*
 * The service worker. It keeps every file of one build, and answers from them without asking the network.
 * A new build is fetched beside it, and shows from the next visit on.
 */

/** Set by the build. */
declare const BUILD: { readonly version: string; readonly files: string[] };

/** The DOM's types and a worker's cannot be loaded together, so the little that is used is named here. */
interface WorkerEvent {
  readonly request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

const worker = self as unknown as {
  readonly registration: ServiceWorkerRegistration;
  readonly clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

/** The scope tells apart two copies on one host. */
const PREFIX = `freecell-demo ${worker.registration.scope} `;
const CACHE = PREFIX + BUILD.version;

async function store(): Promise<void> {
  const cache = await caches.open(CACHE);
  await cache.addAll(BUILD.files.map((file) => new Request(file, { cache: 'no-cache' })));
  await worker.skipWaiting();
}

/** The oldest first. */
const ownCaches = async (): Promise<string[]> => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

/** The build before stays, since a page that is still open may ask for its chunks. */
async function takeOver(): Promise<void> {
  const older = (await ownCaches()).filter((name) => name !== CACHE);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

async function answer(request: Request): Promise<Response> {
  for (const cacheName of [CACHE, ...(await ownCaches())]) {
    const kept = await caches.match(request, { cacheName, ignoreSearch: true, ignoreVary: true });
    if (kept) return kept;
  }
  return fetch(request);
}

worker.addEventListener('install', (event) => event.waitUntil(store()));
worker.addEventListener('activate', (event) => event.waitUntil(takeOver()));
worker.addEventListener('fetch', (event) => event.respondWith(answer(event.request)));
