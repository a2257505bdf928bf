import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { choicesIn } from '../../src/core/choices.ts';
import { dateOf } from '../../src/core/dates.ts';
import { unorderedKey } from '../../src/core/position.ts';
import { dailyPuzzle } from '../../src/core/puzzles.ts';
import { ENGINE } from '../../src/games/freecell/engine/engine.ts';
import { formatBoard, legalMoves, play } from '../../src/games/freecell/engine/index.ts';
import { puzzle } from '../../src/games/freecell/solver/index.ts';
import { findProgram } from '../../tools/browsers.ts';
import { runs } from '../support/arbitraries.js';
import { slow } from '../support/long.js';

const numbers = fc.noShrink(fc.noBias(fc.integer({ min: 1, max: 20_000_000 })));

/** Its quick search for a win, and then its complete one, over single cards. */
function peerWins(position) {
  const run = (flags) =>
    spawnSync('fc-solve', [...flags.split(' '), '-'], { input: formatBoard(position), encoding: 'utf8' }).stdout;
  if (run('-l lg -mi 20000').includes('This game is solveable')) return true;
  const said = run('--method a-star -to 01ABCDE');
  expect(said).toMatch(/This game is solveable|I could not solve this game/);
  return said.includes('This game is solveable');
}

it.runIf(findProgram('fc-solve'))('its answers are just the legal moves after which fc-solve wins', () =>
  fc.assert(
    fc.asyncProperty(numbers, async (number) => {
      const { position, answers } = await puzzle(number);
      const choices = choicesIn(ENGINE, unorderedKey, position).map((step) => step.position);
      const winners = new Set([position, ...choices].filter(peerWins).map(unorderedKey));
      const winning = legalMoves(position).filter((move) => winners.has(unorderedKey(play(position, move))));
      expect(answers.map(JSON.stringify).sort()).toEqual(winning.map(JSON.stringify).sort());
      expect(choices.length - (winners.size - 1)).toBeGreaterThanOrEqual(number > 10_000_000 ? 2 : 3);
    }),
    runs(4, 1),
  ),
);

it('a number always gives the same puzzle', async () => {
  for (const { number, board, level } of JSON.parse(readFileSync('test/fixtures/puzzles.json', 'utf8'))) {
    const found = await puzzle(number);
    expect([formatBoard(found.position), found.level]).toEqual([board, level]);
  }
});

it.each([0, -1, 1.5, NaN, '5', 20_000_001])('refuses %s', (number) =>
  expect(puzzle(number)).rejects.toMatchObject({ code: 'bad-puzzle' }),
);

slow('among the daily puzzles no kind of answer is over 40%', async () => {
  const counts = {};
  for (let day = 21_000; day < 21_100; day++) {
    const { position, answers } = await puzzle(dailyPuzzle(dateOf(day)));
    const [{ from, to }] = answers;
    const kind = from >= 'a' ? 'out' : to === 'h' ? 'home' : to >= 'a' ? 'cell' : position.columns[to - 1].length > 0;
    counts[kind] = (counts[kind] ?? 0) + 1;
  }
  expect(Math.max(...Object.values(counts))).toBeLessThanOrEqual(40);
});

it('can be cancelled', () => expect(puzzle(1, { signal: AbortSignal.abort('enough') })).rejects.toBe('enough'));
