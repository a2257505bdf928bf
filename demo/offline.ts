/* The service worker. It keeps every file of one build, and answers from them when the network does not. */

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

async function sweep(): Promise<void> {
  const stale = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(stale.map((name) => caches.delete(name)));
}

async function answer(request: Request): Promise<Response> {
  try {
    return await fetch(request);
  } catch {
    return (
      (await caches.match(request, { cacheName: CACHE, ignoreSearch: true, ignoreVary: true })) ?? Response.error()
    );
  }
}

worker.addEventListener('install', (event) => event.waitUntil(store()));
worker.addEventListener('activate', (event) => event.waitUntil(sweep()));
worker.addEventListener('fetch', (event) => event.respondWith(answer(event.request)));
