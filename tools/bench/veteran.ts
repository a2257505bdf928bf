import { tallyIn, writeGame } from '../../src/storage/games.js';
import { absorb } from '../../src/storage/ledger-merge.js';
import { memoryBackend, newId, Records } from '../../src/storage/records.js';
import { seededRandom } from '../random.js';

const DEALS = 32_000;
const START = Date.UTC(2027, 0) / 1000;
const DAY_SECONDS = 86_400;

/** The `localStorage` of a player who has won deals 1 to 32,000: in 40 to 140 moves and up to 30 minutes, about ten a day. */
export function veteranStorage(unfinished = 0, wins: number = DEALS): Record<string, string> {
  const random = seededRandom(1);
  const backend = memoryBackend();
  let at = START;
  const results = Array.from({ length: wins }, (_, index) => {
    at += 1 + Math.floor((random() * DAY_SECONDS) / 5);
    const [moveCount, elapsed] = [40 + Math.floor(random() * 100), Math.floor(random() * 1_800_000)];
    const win = { moveCount, elapsed, day: Math.floor(at / DAY_SECONDS), assisted: false, imported: false };
    return { id: newId(), deal: index + 1, at, begun: at - Math.floor(elapsed / 1000), played: true, win };
  });
  const records = new Records('freecell-game', () => backend);
  absorb(records, { variant: 4, results, bestStreak: 0 });
  for (let saved = 1; saved <= unfinished; saved++) {
    const state = `v1-4-${DEALS + saved}-AI${'B3CD'.repeat(15)}`;
    writeGame(records, {
      ...tallyIn({ played: true }),
      id: newId(),
      state,
      cursor: 31,
      elapsed: 90_000,
      saved,
    });
  }
  const keys = Array.from({ length: backend.length }, (_, index) => backend.key(index) as string);
  return Object.fromEntries(keys.map((key) => [key, backend.getItem(key) as string]));
}
