/* `npm run pictures` takes the README's picture, and those that a site's links show. It needs a build. */
import { setTimeout as sleep } from 'node:timers/promises';
import { PICTURE } from '../src/site/page.js';
import { launchChromium } from './browsers.js';
import { serve } from './server.js';

/** Large print has no court figures, which are not ours to keep in the repository. */
const PLAIN = `no-toolbar defaults='{"largePrint":true,"timer":false}'`;
const PICTURES = [
  { path: 'docs/screenshot.png', game: 'freecell', attributes: 'deal="617"', moves: 6, width: 900, height: 640 },
  { path: 'src/site/assets/freecell.jpg', game: 'freecell', attributes: `deal="617" ${PLAIN}`, moves: 14, ...PICTURE },
  { path: 'src/site/assets/klondike.jpg', game: 'klondike', attributes: `deal="1" ${PLAIN}`, moves: 30, ...PICTURE },
  {
    path: 'src/site/assets/spider.jpg',
    game: 'spider',
    attributes: `deal="1" suits="2" ${PLAIN}`,
    moves: 30,
    ...PICTURE,
  },
] as const;
const SETTLING_MS = 1100;
/** Until a hint's card has stopped showing the way. */
const GHOST_MS = 5500;

let html = '';
const site = await serve(
  'dist',
  ({ url }, response) => url === '/' && Boolean(response.setHeader('content-type', 'text/html').end(html)),
);
const browser = await launchChromium();
for (const { path, game, attributes, moves, width, height } of PICTURES) {
  const isForLinks = path.endsWith('.jpg');
  html = `<body style="margin:0"><script src="${game}-game.js"></script>
    <style>${isForLinks ? '::part(status){visibility:hidden}' : ''}</style>
    <${game}-game id="game" no-storage style="height:100vh;--freecell-radius:0" ${attributes}></${game}-game>`;
  const page = await browser.newPage();
  await page.setViewport({ width, height });
  await page.goto(site.origin);
  await page.evaluate(`game.solve().then((line) => line.moves.slice(0, ${moves}).forEach((move) => game.move(move)))`);
  await sleep(SETTLING_MS);
  if (!isForLinks) await page.evaluate('game.hint()').then(() => sleep(GHOST_MS));
  await page.screenshot({ path });
}
await browser.close();
site.close();
