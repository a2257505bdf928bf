import { listGames, readGame, removeGame, type SavedGame, writeGame } from '../storage/games.js';
import type { Shelf } from '../storage/shelf.js';
import { countPlayed, countWin, endStreak } from '../storage/statistics.js';
import { Game, newId, stampOf } from './game.js';

/* Games to and from the shelf, and their part in the statistics. Only numbered deals count in those. */

/** Writes a game, or takes it off the shelf once it is won. */
export function save(shelf: Shelf, game: Game): void {
  if (game.stamp && stampOf(readGame(shelf, game.id)) !== game.stamp) {
    // Another tab has gone on with this game. Both lines are kept, and ours counts as a game of its own.
    game.id = newId();
    if (game.tally.played && !game.tally.finished && game.deal) countPlayed(shelf, game.cells);
  }
  if (game.won) discard(shelf, game);
  else writeGame(shelf, game.record());
}

/** Saves the time of a game that has not moved, unless another tab has gone on with it. */
export function saveTime(shelf: Shelf, game: Game): void {
  const stored = readGame(shelf, game.id);
  if (stored && stampOf(stored) === game.stamp)
    writeGame(shelf, { ...stored, elapsed: Math.max(stored.elapsed, game.elapsed) });
}

export function discard(shelf: Shelf, game: Game): void {
  if (stampOf(readGame(shelf, game.id)) === game.stamp) removeGame(shelf, game.id);
  game.stamp = '';
}

/** The latest saved game that passes a test and still replays. */
export function find(shelf: Shelf, wanted: (record: SavedGame) => boolean): Game | undefined {
  for (const record of listGames(shelf)) {
    const game = wanted(record) && Game.from(record);
    if (game) return game;
  }
  return undefined;
}

export function countFirstMove(shelf: Shelf, game: Game): void {
  const { tally } = game;
  if (tally.played) return;
  tally.played = true;
  if (tally.left !== null) endStreak(shelf, tally.left);
  if (game.deal && !tally.finished) countPlayed(shelf, game.cells);
}

export function countVictory(shelf: Shelf, game: Game): void {
  const { tally } = game;
  if (game.deal) countWin(shelf, game.cells, tally.assisted || tally.imported ? undefined : game);
}
