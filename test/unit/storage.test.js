import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { Game } from '../../src/element/game.ts';
import { isWon, replay } from '../../src/games/freecell/engine/index.ts';
import { formatLink, parseLink } from '../../src/games/freecell/engine/link.ts';
import { formatState, originOf } from '../../src/games/freecell/engine/state.ts';
import { listGames, writeGame } from '../../src/storage/games.ts';
import { changeSettings, readSettings } from '../../src/storage/settings.ts';
import { Shelf } from '../../src/storage/shelf.ts';
import { countPlayed, countWin, endStreak, readStatistics } from '../../src/storage/statistics.ts';
import { endgamePlayed, game, runs } from '../support/arbitraries.js';
import { memoryStorage } from '../support/storage.js';

const shelfOn = (storage, onFailure) => new Shelf('freecell-game', () => storage, onFailure);

describe('format version 1', () => {
  const fixture = JSON.parse(readFileSync('test/fixtures/format-1.json', 'utf8'));

  it('opens its stored records whole', () => {
    const shelf = shelfOn(memoryStorage(fixture.localStorage));
    const games = listGames(shelf).map((record) => {
      const { deal, cells, moveCount, elapsed, history, tally } = Game.from(record);
      return { deal, cells, moveCount, elapsed, redoable: history.steps.length - moveCount, tally };
    });
    expect({ games, settings: readSettings(shelf), statistics: readStatistics(shelf, 4) }).toMatchObject(
      fixture.opened,
    );
  });

  it('opens its state strings and links', () => {
    for (const [state, expected] of Object.entries(fixture.states)) expect(replay(state)).toMatchObject(expected);
    for (const [link, expected] of Object.entries(fixture.links)) expect(parseLink(link)).toEqual(expected);
  });
});

describe('a state string', () => {
  it('is URL-safe, and replays to the same game', () => {
    fc.assert(
      fc.property(fc.oneof(game, endgamePlayed), ({ number = null, start, moves, end }) => {
        const state = formatState({ deal: number, start }, moves);
        expect(encodeURIComponent(state)).toBe(state);
        expect(replay(state)).toEqual({ deal: number, cells: end.cells.length, position: end, moves, won: isWon(end) });
        const link = { state, score: { moveCount: 52, elapsed: 61_000 } };
        expect(parseLink(formatLink(link))).toEqual(link);
      }),
      runs(200),
    );
  });

  it.each(['', 'v2-4-1', 'v1-5-1', 'v1-4-0', 'v1-4-1-A', 'v1-4-1-AA', 42, null])('%j is refused', (state) => {
    expect(() => replay(state)).toThrow(expect.objectContaining({ code: 'bad-state' }));
  });
});

describe('the shelf', () => {
  it('keeps the game in hand and twenty more', () => {
    const shelf = shelfOn(memoryStorage());
    for (let number = 1; number <= 25; number++) writeGame(shelf, new Game(originOf(number, 4)).record());
    expect(listGames(shelf).map(({ state }) => replay(state).deal)).toEqual(
      Array.from({ length: 21 }, (_, index) => 25 - index),
    );
  });

  it('loses only the record that is damaged', () => {
    const storage = memoryStorage({ 'freecell-game:game:x': '{"v":1,"sta', 'freecell-game:settings': '[]' });
    const shelf = shelfOn(storage);
    writeGame(shelf, new Game(originOf(7, 4)).record());
    expect(listGames(shelf)).toHaveLength(1);
    expect(readSettings(shelf).theme).toBe('system');
  });

  it('leaves a newer version’s record untouched, and still follows the player on this page', () => {
    const newer = '{"v":2,"look":"sepia"}';
    const storage = memoryStorage({ 'freecell-game:settings': newer, 'freecell-game:game:n': newer });
    const shelf = shelfOn(storage);
    changeSettings(shelf, { theme: 'dark' });
    for (let number = 1; number <= 25; number++) writeGame(shelf, new Game(originOf(number, 4)).record());
    expect(readSettings(shelf).theme).toBe('dark');
    expect([storage.getItem('freecell-game:settings'), storage.getItem('freecell-game:game:n')]).toEqual([
      newer,
      newer,
    ]);
  });

  it('carries on in memory when it is full, and says so once', () => {
    const onFailure = vi.fn();
    const shelf = shelfOn({ ...memoryStorage(), setItem: () => JSON.parse('full') }, onFailure);
    countPlayed(shelf, 4);
    countPlayed(shelf, 4);
    expect(readStatistics(shelf, 4).played).toBe(2);
    expect(onFailure).toHaveBeenCalledOnce();
  });
});

it('statistics add up across tabs, apart for each number of cells, and a helped win sets no record', () => {
  const storage = memoryStorage();
  const [one, two] = [shelfOn(storage), shelfOn(storage)];
  for (const shelf of [one, two, one, two]) countPlayed(shelf, 4);
  countWin(one, 4, { moveCount: 60, elapsed: 90_000 });
  countWin(two, 4, { moveCount: 70, elapsed: 80_000 });
  endStreak(one, 4);
  countWin(two, 4);
  expect(readStatistics(one, 4)).toEqual({
    played: 4,
    won: 3,
    streak: 1,
    bestStreak: 2,
    bestTime: 80_000,
    fewestMoves: 60,
  });
  expect(readStatistics(one, 2).played).toBe(0);
});
