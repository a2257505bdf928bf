/* `npm run bench [-- PART …]`. Times drift from run to run; trust the ratios within one. */
import { cpus } from 'node:os';
import { facts } from './facts.js';
import { fairKlondike, fairSpider } from './fair-play.js';
import { firstMove } from './first-move.js';
import { klondike, spider } from './klondike-and-spider.js';
import { midGameFreecell, midGameKlondike, midGameSpider } from './mid-game.js';
import { wins } from './moves.js';
import { inChromium } from './page.js';
import { race } from './race.js';
import { screenshots } from './screenshots.js';
import { searches } from './searches.js';
import { withHistory } from './storage.js';

const PARTS: Readonly<Record<string, () => Promise<void>>> = {
  solver: () => searches(race()),
  klondike,
  spider,
  'fair-klondike': fairKlondike,
  'fair-spider': fairSpider,
  'mid-freecell': midGameFreecell,
  'mid-klondike': midGameKlondike,
  'mid-spider': midGameSpider,
  page: inChromium,
  wins,
  storage: withHistory,
  start: firstMove,
  facts,
  screenshots,
};

const names =
  process.argv.length > 2
    ? process.argv.slice(2)
    : ['solver', 'mid-freecell', 'klondike', 'spider', 'page', 'wins', 'storage', 'start'];
if (!names.every((name) => Object.hasOwn(PARTS, name))) {
  console.error(`Usage: npm run bench [-- ${Object.keys(PARTS).join('|')} …]`);
  process.exit(2);
}
console.log(`${cpus()[0].model}, ${cpus().length} cores, Node ${process.version}`);
for (const name of names) await PARTS[name]();
