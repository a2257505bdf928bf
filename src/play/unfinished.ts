import type { Engine } from '../core/engine.js';
import { summarise, type Summary } from '../formats/state.js';
import type { SavedGame } from '../storage/games.js';
import { Game } from './game.js';

/** An entry of the list of games to continue. */
export interface Unfinished extends Summary {
  readonly elapsed: number;
  readonly record: SavedGame;
}

/** The saved games that are in progress. Only a game that was once won is replayed, to see whether play went on afterwards. */
export function unfinished(engine: Engine, records: readonly SavedGame[]): Unfinished[] {
  return records.flatMap((record) => {
    const summary = summarise(engine, record.state);
    if (!summary?.moveCount || Game.isOver(engine, record)) return [];
    return { ...summary, moveCount: record.cursor, elapsed: record.elapsed, record };
  });
}
