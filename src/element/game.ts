import { History } from '../games/freecell/engine/history.js';
import type { Move, Position } from '../games/freecell/engine/position.js';
import { isWon } from '../games/freecell/engine/rules.js';
import { formatState, type Origin, parseState } from '../games/freecell/engine/state.js';
import type { SavedGame, Tally } from '../storage/games.js';

const UNTOUCHED: Tally = {
  hintsUsed: 0,
  undosUsed: 0,
  assisted: false,
  imported: false,
  played: false,
  finished: false,
  left: null,
};

export const newId = (): string => Date.now().toString(36) + Math.random().toString(36).slice(2, 8);

/** Tells apart the points of a game's play. A save that only notes a hint or the time leaves it the same. */
export const stampOf = (record?: Pick<SavedGame, 'state' | 'cursor'>): string => `${record?.cursor} ${record?.state}`;

let lastSaved = 0;

/** One game: where it began, its moves, its clock and its tally. */
export class Game {
  id: string = newId();
  /** Of the record that this game was last read from or written to; empty if there is none. */
  stamp = '';
  tally: Tally = { ...UNTOUCHED };
  readonly history: History;
  #banked = 0;
  #runningSince?: number;

  constructor(
    readonly origin: Origin,
    moves?: readonly Move[],
    cursor?: number,
  ) {
    this.history = new History(origin.start, moves, cursor);
  }

  /** Nothing if the record's moves do not replay. */
  static from(record: SavedGame): Game | undefined {
    const { id, state, cursor, elapsed, saved, ...tally } = record;
    try {
      const { deal, start, moves } = parseState(state);
      const game = new Game({ deal, start }, moves, Math.min(cursor, moves.length));
      game.#banked = elapsed;
      return Object.assign(game, { id, stamp: stampOf(record), tally });
    } catch {
      return undefined;
    }
  }

  get deal(): number | null {
    return this.origin.deal;
  }

  get cells(): number {
    return this.origin.start.cells.length;
  }

  get position(): Position {
    return this.history.position;
  }

  get moveCount(): number {
    return this.history.cursor;
  }

  get canRedo(): boolean {
    return this.moveCount < this.history.steps.length;
  }

  get won(): boolean {
    return isWon(this.position);
  }

  /** Whether leaving it would lose something. */
  get inProgress(): boolean {
    return this.history.steps.length > 0 && !this.won;
  }

  get state(): string {
    return formatState(this.origin, this.history.moves());
  }

  get elapsed(): number {
    return Math.round(this.#banked + (this.#runningSince === undefined ? 0 : performance.now() - this.#runningSince));
  }

  /** The clock runs from the first move to the win, and only while the game is `watched`. True if it now runs. */
  runClock(watched: boolean): boolean {
    const runs = watched && this.tally.played && !this.won;
    if (runs === (this.#runningSince !== undefined)) return runs;
    this.#banked = this.elapsed;
    this.#runningSince = runs ? performance.now() : undefined;
    return runs;
  }

  /** Makes the record to write. No two from one page have the same time, so their order is never in doubt. */
  record(): SavedGame {
    const line = { state: formatState(this.origin, this.history.moves(Infinity)), cursor: this.moveCount };
    this.stamp = stampOf(line);
    lastSaved = Math.max(Date.now(), lastSaved + 1);
    return { ...this.tally, ...line, id: this.id, elapsed: this.elapsed, saved: lastSaved };
  }
}
