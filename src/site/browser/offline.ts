/* A site's service worker. It keeps every file of one build. A new one is fetched beside it, and shows from the next visit on. */
import { clientsClaim } from 'workbox-core';
import { getCacheKeyForURL, precacheAndRoute, type PrecacheEntry } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';

/** The generator writes it at the top. */
declare const FILES: PrecacheEntry[];
/** The DOM's types and a worker's cannot be loaded together. */
declare function skipWaiting(): Promise<void>;

precacheAndRoute(FILES, {
  ignoreURLParametersMatching: [/.*/],
  urlManipulation: ({ url }) => [new URL(url.pathname.replace(/index\.html$/, ''), url)],
});
// An address typed without its last slash is sent on, as a host would do, since a page's links are relative.
registerRoute(
  ({ url, sameOrigin }) => sameOrigin && getCacheKeyForURL(`${url.pathname}/`),
  ({ url }) => Promise.resolve(Response.redirect(`${url.origin}${url.pathname}/${url.search}`)),
);
// A page of an earlier build that is still open may ask for its own chunks.
registerRoute(
  ({ request, sameOrigin }) => sameOrigin && request.destination === 'script',
  async ({ request }) => (await caches.match(request)) ?? fetch(request),
);
void skipWaiting();
clientsClaim();
