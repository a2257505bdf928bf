import { dayOf, localDate } from '../core/dates.js';
import type { Engine } from '../core/engine.js';
import { continues, summarise } from '../formats/state.js';
import { GAMES_KEPT, listGames, nextTime, readGame, removeGame, type SavedGame, writeGame } from '../storage/games.js';
import { newId } from '../storage/records.js';
import type { Win } from '../storage/result.js';
import type { Stores } from '../storage/stores.js';
import { Game } from './game.js';

/** Where a game stands after a save. */
export type Standing =
  /** Its record has all its moves. */
  | 'saved'
  /** Storage would not take it, so it waits in the tab. */
  | 'unsaved'
  /** Another tab has gone on with it, and this one has added nothing. */
  | 'behind'
  /** There is nothing to keep: it is over, here or in another tab. */
  | 'gone';

/** `played` follows a move or a redo; `left`, that the game is off the table. */
type Occasion = 'played' | 'changed' | 'left';

/** Keeps games and their results in step with a storage that other tabs write to, and that may fail. */
export class Archive {
  readonly #engine: Engine;
  readonly #stores: Stores;
  readonly #holder = newId();

  constructor(engine: Engine, stores: Stores) {
    this.#engine = engine;
    this.#stores = stores;
  }

  /** The latest first. None is replayed. */
  list(): SavedGame[] {
    const { records, tab } = this.#stores;
    const written = listGames(records).filter(({ id }) => !tab.unsaved.some((game) => game.id === id));
    return [...tab.unsaved, ...written].filter(({ state }) => summarise(this.#engine, state));
  }

  /** Whether another tab or element has the game on its table. */
  isHeldElsewhere(game: Game): boolean {
    return Boolean(this.#otherHolder(readGame(this.#stores.records, game.id)));
  }

  /** Counts what is due, and writes the game. */
  save(game: Game, occasion: Occasion): Standing {
    const { tab } = this.#stores;
    const { id } = game;
    game.hasMoved ||= occasion === 'played';
    const standing = this.#save(game, occasion);
    game.hasMoved &&= standing === 'unsaved';
    const snapshot = game.snapshot();
    const others = tab.unsaved.filter((each) => each.id !== id);
    tab.unsaved = standing === 'unsaved' ? [snapshot, ...others].slice(0, GAMES_KEPT) : others;
    tab.update(id, snapshot);
    return standing;
  }

  /** Notes the time and the tally of a game that has not moved, and whether it is `held` on this table. */
  note(game: Game, held: boolean): void {
    const { records, tab } = this.#stores;
    const stored = readGame(records, game.id);
    if (stored?.state === game.line) {
      this.#absorb(game, stored);
      const holder = this.#otherHolder(stored) || (held ? this.#holder : '');
      writeGame(records, { ...stored, ...game.tally, elapsed: Math.max(stored.elapsed, game.elapsed), holder });
    }
    tab.update(game.id, game.snapshot());
  }

  /** Drops a game that has no moves, unless another tab has made some or still shows it. */
  discard(game: Game): void {
    const { records, tab } = this.#stores;
    const stored = readGame(records, game.id);
    tab.unsaved = tab.unsaved.filter(({ id }) => id !== game.id);
    if (stored?.state === game.line && !this.#otherHolder(stored)) removeGame(records, game.id);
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

  #save(game: Game, occasion: Occasion): Standing {
    const { records } = this.#stores;
    const { line } = game;
    let stored = readGame(records, game.id);
    const addsNothing = line === game.base && !game.hasMoved && !game.won;
    if (stored === null && addsNothing && this.#isWonElsewhere(game)) return 'gone';
    if (stored && stored.state !== game.base && !continues(this.#engine, line, stored.state)) {
      if (addsNothing || (continues(this.#engine, stored.state, line) && !game.won)) {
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
    const holder = occasion === 'left' ? this.#otherHolder(stored) : this.#holder;
    const record = game.record(nextTime(records, Date.now()), holder);
    if (stored === undefined || !writeGame(records, record)) return 'unsaved';
    game.base = line;
    return 'saved';
  }

  #otherHolder(stored: SavedGame | null | undefined): string {
    return stored && stored.holder !== this.#holder ? stored.holder : '';
  }

  /** A win removes the record. To win the same game here too counts no more than to undo and win again. */
  #isWonElsewhere({ id, deal, variant }: Game): boolean {
    return deal !== null && this.#stores.results.isWon(variant, { id, deal });
  }

  /** Two tabs have played different moves. Both lines are kept, and this one counts as a game of its own. */
  #fork(game: Game): void {
    game.id = newId();
    game.base = '';
    if (game.tally.played && !game.tally.finished) this.#report(game);
  }

  /** Takes in what another tab has noted of the same line. */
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
      if (tally.left !== null) this.#stores.results.add(tally.left, { id: newId(), deal: 0, at: now(), played: false });
      if (!tally.finished) this.#report(game);
    }
    if (!game.won || tally.finished) return;
    tally.finished = true;
    const { assisted, imported } = tally;
    const before = this.#stores.results.totals(game.variant);
    this.#report(game, { moveCount, elapsed, assisted, imported, day: dayOf(localDate(Date.now())) });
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
