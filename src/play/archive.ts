import { dayOf, localDate } from '../core/dates.js';
import type { Engine } from '../core/engine.js';
import { continues, summarise } from '../formats/state.js';
import {
  countGames,
  GAMES_KEPT,
  holdersOf,
  listGames,
  nextTime,
  readGame,
  removeGame,
  type SavedGame,
  writeGame,
  writeVariant,
} from '../storage/games.js';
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

/** Keeps games and their results in step with a storage that other tabs write to, and that may fail. */
export class Archive {
  readonly #engine: Engine;
  readonly #stores: Stores;
  readonly #holder: string;

  /** `holder` is the owner's id. */
  constructor(engine: Engine, stores: Stores, holder: string) {
    this.#engine = engine;
    this.#stores = stores;
    this.#holder = holder;
  }

  /** All saved games, the latest first. Their moves are not checked. */
  list(): SavedGame[] {
    const { records, tab } = this.#stores;
    const written = listGames(records).filter(({ id }) => !tab.unsaved.some((game) => game.id === id));
    return [...tab.unsaved, ...written].filter(({ state }) => summarise(this.#engine, state));
  }

  /** Whether another tab or element has the game on its table. */
  isHeldElsewhere(game: Game): boolean {
    return this.#otherHolders(readGame(this.#stores.records, game.id)).length > 0;
  }

  /** A tab that is killed cannot let go of its game. `living` gives the ids of the owners that still run. */
  async releaseKilled(id: string, living: () => Promise<readonly string[]>): Promise<void> {
    const { records } = this.#stores;
    const suspects = this.#otherHolders(readGame(records, id));
    if (!suspects.length) return;
    const alive = await living();
    this.#changeHolders(id, (holders) =>
      holders.filter((holder) => alive.includes(holder) || !suspects.includes(holder)),
    );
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

  /** Notes the time and the tally of a game that has not moved, and whether it is `held` on this table. */
  note(game: Game, held: boolean): void {
    const { records, tab } = this.#stores;
    const stored = readGame(records, game.id);
    if (stored?.state === game.line) {
      this.#absorb(game, stored);
      writeGame(records, { ...stored, ...game.tally, elapsed: Math.max(stored.elapsed, game.elapsed) });
    }
    this.#setHeld(game.id, held);
    tab.update(game.id, game.snapshot());
  }

  /** Drops a game that has no moves, unless another tab has made some or still shows it. */
  discard(game: Game): void {
    const { records, tab } = this.#stores;
    const stored = readGame(records, game.id);
    tab.unsaved = tab.unsaved.filter(({ id }) => id !== game.id);
    if (stored?.state === game.line && !this.#otherHolders(stored).length) removeGame(records, game.id);
  }

  /** Notes that a game has left this table. */
  release({ id }: Game): void {
    this.#setHeld(id, false);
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
    const isContested = this.#otherHolders(stored).length > 0 && tab.unsaved.some(({ id }) => id === game.id);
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

    if (game.over) return stored === null || removeGame(records, game.id) ? 'gone' : 'unsaved';
    const holders = [...this.#otherHolders(stored), ...(occasion === 'left' ? [] : [this.#holder])];
    const record = game.record(nextTime(records, Date.now()), holders.join(' '));
    if (stored === undefined || !writeGame(records, record)) return 'unsaved';
    game.base = line;
    return 'saved';
  }

  #otherHolders(stored: SavedGame | null | undefined): string[] {
    return holdersOf(stored).filter((holder) => holder !== this.#holder);
  }

  #setHeld(id: string, held: boolean): void {
    this.#changeHolders(id, (holders) =>
      held ? [...new Set([...holders, this.#holder])] : holders.filter((holder) => holder !== this.#holder),
    );
  }

  #changeHolders(id: string, change: (holders: string[]) => string[]): void {
    const { records } = this.#stores;
    const stored = readGame(records, id);
    const holder = change(holdersOf(stored)).join(' ');
    if (stored && holder !== stored.holder) writeGame(records, { ...stored, holder });
  }

  /** Two tabs have played different moves. Both lines are kept, and this one counts as a game of its own. */
  #fork(game: Game): void {
    this.release(game);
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
      writeVariant(this.#stores.records, game.variant);
      if (tally.left !== null) this.#stores.results.add(tally.left, { id: newId(), deal: 0, at: now(), played: false });
      if (!tally.finished) this.#report(game);
    }
    if (!game.won || tally.finished) return;
    tally.watched = game.isSolversWork;
    if (tally.watched) return;
    tally.finished = true;
    if (!game.deal) this.#stores.results.addWonBoards([game.id]);
    const { assisted, imported } = tally;
    const before = this.#stores.results.totals(game.variant);
    const score = Math.max(game.score ?? 0, 0);
    this.#report(game, { moveCount, elapsed, assisted, imported, score, day: dayOf(localDate(Date.now())) });
    const { fewestMoves, bestTime } = this.#stores.results.totals(game.variant);
    if (fewestMoves !== before.fewestMoves) tally.records = 'moves';
    if (bestTime !== before.bestTime) tally.records = tally.records ? 'both' : 'time';
  }

  /** Adds that a game was played or, given a `win`, won. Only numbered deals count. */
  #report({ id, deal, variant }: Game, win?: Win): void {
    if (deal) this.#stores.results.add(variant, { id, deal, at: now(), played: !win, win });
  }
}

const now = (): number => Math.floor(Date.now() / 1000);
