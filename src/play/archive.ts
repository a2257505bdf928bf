import { dayOf, localDate } from '../core/dates.js';
import { type Engine, originOf } from '../core/engine.js';
import { continues, formatState, startOf, summarise } from '../formats/state.js';
import { type Ended, readEnded, writeEnded } from '../storage/ended.js';
import {
  countGames,
  GAMES_KEPT,
  listGames,
  nextTime,
  readGame,
  removeGame,
  type SavedGame,
  writeGame,
} from '../storage/games.js';
import { readPast, writePast } from '../storage/past.js';
import { newId } from '../storage/records.js';
import type { Win } from '../storage/result.js';
import type { Stores } from '../storage/stores.js';
import { Game } from './game.js';

/** The outcome of saving a game. */
export type SaveStatus =
  /** Storage has all its moves. */
  | 'saved'
  /** Storage would not take it, so it waits in the tab. */
  | 'unsaved'
  /** Another tab has gone on with it, and this one has added nothing. */
  | 'behind'
  /** There is nothing to keep: it is over, here or in another tab. */
  | 'gone';

/** Why a game is saved: a move or a redo (`played`), any other change (`changed`), or leaving the table (`left`). */
type Occasion = 'played' | 'changed' | 'left';

export interface LastPlayed {
  readonly variant: number;
  readonly difficulty?: string;
  /** Absent if the game has ended. */
  readonly unfinished?: SavedGame;
}

const variantOf = ({ state }: Ended): number | undefined => startOf(state)?.variant;

/** Keeps games and their results in step with a storage that other tabs write to, and that may fail. */
export class Archive {
  readonly #engine: Engine;
  readonly #stores: Stores;

  constructor(engine: Engine, stores: Stores) {
    this.#engine = engine;
    this.#stores = stores;
  }

  /** All saved games, the latest first. Their moves are not checked. */
  list(): SavedGame[] {
    const { records, tab } = this.#stores;
    const written = listGames(records).filter(({ id }) => !tab.unsaved.some((game) => game.id === id));
    const unsaved = tab.unsaved.map((game) => ({ ...game, saved: Infinity }));
    return [...unsaved, ...written].filter(({ state }) => summarise(this.#engine, state));
  }

  /** The games that have ended, the latest first. In a variant with no note of one, the last win stands in. */
  ended(): Ended[] {
    const engine = this.#engine;
    const noted = readEnded(this.#stores.records).filter(({ state }) => summarise(engine, state));
    const lastWins = engine.variants.flatMap((variant) => {
      const win = noted.some((each) => variantOf(each) === variant) ? undefined : this.#stores.results.lastWin(variant);
      if (!win?.deal || win.deal > engine.lastDeal) return [];
      return { state: formatState(engine, originOf(engine, win.deal, variant)), saved: win.at * 1000 };
    });
    return [...noted, ...lastWins].sort((a, b) => b.saved - a.saved);
  }

  lastPlayed(only?: number): LastPlayed {
    const fits = (game: Ended): boolean => only === undefined || variantOf(game) === only;
    const [game, ended] = [this.list().find(fits), this.ended().find(fits)];
    const unfinished = game && game.saved >= (ended?.saved ?? 0) ? game : undefined;
    const last = unfinished ?? ended;
    return {
      variant: (last && variantOf(last)) ?? only ?? this.#engine.variants[0],
      difficulty: last?.difficulty,
      unfinished,
    };
  }

  /** What another tab or a restored file has made of a game: a win, or a record with other moves. */
  newsOf(game: Game): SavedGame | 'won' | undefined {
    const { records, results } = this.#stores;
    const stored = readGame(records, game.id);
    if (stored) return stored.state === game.base || stored.state === game.line ? undefined : stored;
    return game.base && !game.tally.finished && results.isWon(game.variant, game) ? 'won' : undefined;
  }

  setListed(record: SavedGame, isListed: boolean): void {
    const { records, tab } = this.#stores;
    const game = isListed && Game.from(this.#engine, record);
    if (game) return void this.save(game, 'left');
    tab.unsaved = tab.unsaved.filter(({ id }) => id !== record.id);
    removeGame(records, record.id);
  }

  /** Drops the games with the fewest moves while there are too many, except the `spared`. Gives a dropped game that had moves. */
  prune(spared: readonly (string | undefined)[]): SavedGame | undefined {
    const { records } = this.#stores;
    const games = countGames(records) > GAMES_KEPT + 1 ? listGames(records) : [];
    const lengthOf = ({ state }: SavedGame): number => summarise(this.#engine, state)?.moveCount ?? 0;
    const dropped = games
      .filter(({ id }) => !spared.includes(id))
      .sort((a, b) => lengthOf(a) - lengthOf(b) || a.saved - b.saved)
      .slice(0, Math.max(games.length - GAMES_KEPT - 1, 0));
    for (const { id } of dropped) removeGame(records, id);
    return dropped.findLast(lengthOf);
  }

  /** Records that the game has been played or won, if that is new, and writes the game. */
  save(game: Game, occasion: Occasion): SaveStatus {
    const { tab } = this.#stores;
    const { id } = game;
    game.hasMoved ||= occasion === 'played';
    const status = this.#save(game, occasion);
    game.hasMoved &&= status === 'unsaved';
    const snapshot = game.snapshot();
    const others = tab.unsaved.filter((each) => each.id !== id);
    tab.unsaved = status === 'unsaved' ? [snapshot, ...others].slice(0, GAMES_KEPT) : others;
    tab.update(id, snapshot);
    return status;
  }

  /** Notes the time and the tally of a game that has not moved. */
  note(game: Game): void {
    const { records, tab } = this.#stores;
    const stored = readGame(records, game.id);
    if (stored?.state === game.line) {
      this.#absorb(game, stored);
      writeGame(records, { ...stored, ...game.tally, elapsed: Math.max(stored.elapsed, game.elapsed) });
    }

    tab.update(game.id, game.snapshot());
  }

  /** Keeps a game that has ended, or is being given up, so that it can be reviewed. */
  keepForReview({ id, state, tally: { auto = [], solverMoves = [] } }: Game): void {
    const { records } = this.#stores;
    writePast(records, [...readPast(records), { id, state, excused: [...auto, ...solverMoves] }]);
  }

  /** Drops a game that has no moves, unless another tab has made some. */
  discard(game: Game): void {
    const { records, tab } = this.#stores;
    const stored = readGame(records, game.id);
    tab.unsaved = tab.unsaved.filter(({ id }) => id !== game.id);
    if (stored?.state === game.line) removeGame(records, game.id);
  }

  /** Tries again whatever storage would not take, oldest first. */
  flush(inHand: Game): void {
    const { tab, results, settings } = this.#stores;
    results.flush();
    settings.flush();
    for (const snapshot of [...tab.unsaved].reverse()) {
      const game = snapshot.id === inHand.id ? inHand : Game.from(this.#engine, snapshot);
      if (game && this.save(game, game === inHand ? 'changed' : 'left') === 'unsaved') return;
    }
  }

  #save(game: Game, occasion: Occasion): SaveStatus {
    const { records, results, tab } = this.#stores;
    const { line } = game;
    let stored = readGame(records, game.id);
    const addsNothing = line === game.base && !game.hasMoved && !game.won;
    if (stored === null && !game.tally.finished && results.isWon(game.variant, game)) {
      // Another tab has won it, so it is neither unfinished nor to be counted again.
      game.tally.finished = game.won;
      return 'gone';
    }
    // While this line waited for storage, another tab may have played the stored one again.
    const isContested = stored?.saved !== game.baseSaved && tab.unsaved.some(({ id }) => id === game.id);
    if (stored && (stored.state !== game.base || isContested) && !continues(line, stored.state)) {
      if (addsNothing || (continues(stored.state, line) && !game.won)) {
        // The other tab has counted it.
        game.tally.played ||= occasion === 'played';
        return 'behind';
      }
      this.#fork(game);
      stored = null;
    }
    if (stored) this.#absorb(game, stored);
    if (occasion === 'played') this.#count(game);

    if (game.won && occasion === 'played') {
      this.#noteEnd(game);
      this.keepForReview(game);
    }
    if (game.over) return stored === null || removeGame(records, game.id) ? 'gone' : 'unsaved';
    // Leaving a game does not make it the one last played.
    const keepsTime = occasion === 'left' && line === game.base && !game.hasMoved;
    const record = game.record(keepsTime ? stored?.saved : nextTime(records, Date.now()));
    if (stored === undefined || !writeGame(records, record)) return 'unsaved';
    game.base = line;
    game.baseSaved = record.saved;
    return 'saved';
  }

  /** An earlier note is kept only if it is the latest of its variant, or of a deal that has an unfinished game. */
  #noteEnd({ start, tally: { difficulty } }: Game): void {
    const { records } = this.#stores;
    const unfinished = new Set(listGames(records).map(({ state }) => startOf(state)?.start));
    const all = [
      { state: start, saved: nextTime(records, Date.now()), difficulty },
      ...readEnded(records).filter(({ state }) => state !== start),
    ];
    const isLatestOfVariant = (game: Ended): boolean =>
      game === all.find((each) => variantOf(each) === variantOf(game));
    writeEnded(
      records,
      all.filter((game) => unfinished.has(game.state) || isLatestOfVariant(game)),
    );
  }

  /** Two tabs have played different moves. Both lines are kept, and this one counts as a game of its own. */
  #fork(game: Game): void {
    game.id = newId();
    game.base = '';
    if (game.tally.played && !game.tally.finished) this.#report(game);
  }

  /** Merges in the hints, undos and flags that another tab has saved for the same moves. */
  #absorb({ tally }: Game, stored: SavedGame): void {
    tally.hintsUsed = Math.max(tally.hintsUsed, stored.hintsUsed);
    tally.undosUsed = Math.max(tally.undosUsed, stored.undosUsed);
    tally.assisted ||= stored.assisted;
    tally.played ||= stored.played;
    tally.finished ||= stored.finished;
  }

  #count(game: Game): void {
    const { tally, moveCount, elapsed } = game;
    if (!tally.played) {
      tally.played = true;
      if (!tally.finished) this.#report(game);
    }
    if (!game.won || tally.finished) return;
    tally.watched = game.isSolversWork;
    if (tally.watched) return;
    tally.finished = true;
    if (!game.deal) this.#stores.results.addWonBoards([game.id]);
    const { assisted, imported } = tally;
    const before = this.#stores.results.counts(game.variant);
    const score = Math.max(game.score ?? 0, 0);
    this.#report(game, { moveCount, elapsed, assisted, imported, score, day: dayOf(localDate(Date.now())) });
    const { fewestMoves, bestTime } = this.#stores.results.counts(game.variant);
    if (fewestMoves !== before.fewestMoves) tally.records = 'moves';
    if (bestTime !== before.bestTime) tally.records = tally.records ? 'both' : 'time';
  }

  /** Adds that a game was played or, given a `win`, won. Only numbered deals count. */
  #report({ id, deal, variant, tally }: Game, win?: Win): void {
    const daily = tally.daily ? dayOf(tally.daily) : undefined;
    if (deal) this.#stores.results.add(variant, { id, deal, at: now(), played: !win, win, daily });
  }
}

const now = (): number => Math.floor(Date.now() / 1000);
