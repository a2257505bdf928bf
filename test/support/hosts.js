/*
 * Difficult hosts for the game, as one request handler:
 *
 *   /page?html=…&csp=…          a page with that body and policy
 *   /files/<trait>/…/<name>     a file of dist/, served with each trait: cors; failing:, held: or empty:<id> while <id> is down
 *   /down?id=…&now=…            takes <id> down, or brings it back
 *   /clock.js                   a clock that a test can move on
 *   /watch.js                   notes a page's errors, violations and events in `seen`
 */
import { existsSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';

const WATCH = `window.seen = [];
for (const type of ['error', 'unhandledrejection', 'securitypolicyviolation', 'game-error', 'deal'])
  addEventListener(type, (event) => seen.push(type + ' ' + (event.detail?.code ?? event.detail?.deal ?? event.message ?? event.reason ?? event.effectiveDirective)));`;

const DATE = readFileSync('test/support/date.js', 'utf8');
const SCRIPTS = { 'watch.js': DATE + WATCH, 'clock.js': DATE + readFileSync('test/support/clock.js', 'utf8') };

const down = new Set();

async function sendFile(parts, response) {
  const name = parts.at(-1);
  const fails = !/^[a-z]+-game\.js$/.test(name) && parts.some((part) => down.has(part.replace('failing:', '')));
  if (fails || !/^[\w-]+\.js$/.test(name) || !existsSync(`dist/${name}`)) return response.writeHead(503).end();
  // No charset, as on many hosts.
  response.setHeader('content-type', 'text/javascript');
  if (parts.includes('cors')) response.setHeader('access-control-allow-origin', '*');
  while (parts.some((part) => down.has(part.replace('held:', '')))) await sleep(20);
  response.end(parts.some((part) => down.has(part.replace('empty:', ''))) ? '' : readFileSync(`dist/${name}`));
}

export function hosts(request, response) {
  const { pathname, searchParams } = new URL(request.url, 'http://localhost');
  const [, route, ...parts] = pathname.split('/');
  if (!['page', 'files', 'down', 'watch.js', 'clock.js'].includes(route)) return false;
  response.statusCode = 200;
  response.setHeader('cache-control', 'no-store');
  if (route === 'files') sendFile(parts, response);
  else if (route in SCRIPTS) response.writeHead(200, { 'content-type': 'text/javascript' }).end(SCRIPTS[route]);
  else if (route === 'down') {
    down[searchParams.get('now') === 'true' ? 'add' : 'delete'](searchParams.get('id'));
    response.end();
  } else {
    if (searchParams.get('csp')) response.setHeader('content-security-policy', searchParams.get('csp'));
    response.setHeader('content-type', 'text/html; charset=windows-1252');
    response.end(`<!doctype html><script src="/watch.js"></script>${searchParams.get('html')}`);
  }
  return true;
}
