import { History } from '../engine/history.js';
import type { Move, Position } from '../engine/position.js';
import { isWon } from '../engine/rules.js';
import { formatState, type Origin, parseState } from '../engine/state.js';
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

let lastStamp = 0;

/** One game: where it began, its moves, its clock and its tally. */
export class Game {
  id: string = newId();
  /** The `saved` time of the record that this game was last read from or written to; 0 if there is none. */
  stamp = 0;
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
  static from({ id, state, cursor, elapsed, saved, ...tally }: SavedGame): Game | undefined {
    try {
      const { deal, start, moves } = parseState(state);
      const game = new Game({ deal, start }, moves, Math.min(cursor, moves.length));
      game.#banked = elapsed;
      return Object.assign(game, { id, stamp: saved, tally });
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
    this.stamp = lastStamp = Math.max(Date.now(), lastStamp + 1, this.stamp + 1);
    const state = formatState(this.origin, this.history.moves(Infinity));
    return { ...this.tally, id: this.id, state, cursor: this.moveCount, elapsed: this.elapsed, saved: this.stamp };
  }
}
