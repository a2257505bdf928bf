import type { Engine, Line, Origin } from '../core/engine.js';
import { FreecellError } from '../core/errors.js';
import { History, type HistoryView } from '../core/history.js';
import { type Position, unorderedKey } from '../core/position.js';
import { formatState, parseState } from '../formats/state.js';
import { type SavedGame, type Tally, tallyIn } from '../storage/games.js';
import { idFor, newId } from '../storage/records.js';
import type { Snapshot } from '../storage/tab.js';

/** The indexes of the moves that are left once every loop is cut out. A draw leaves the table as it was, so it is a loop too. */
function directWay({ start, played }: HistoryView): number[] {
  const positions = [start, ...played.map(({ position }) => position)];
  const tables = positions.map((position) => unorderedKey({ ...position, stock: [], waste: [] }));
  const lastSeen = new Map(tables.map((table, index) => [table, index]));
  const way: number[] = [];
  for (let at = lastSeen.get(tables[0]) as number; at < played.length; at = lastSeen.get(tables[at + 1]) as number)
    way.push(at);
  return way;
}

/** One game: where it began, its moves, its clock and its tally. */
export class Game {
  id: string = newId();
  /** The moves in this game's stored record when that was last read or written, as a state string. Empty if there was no record. */
  base = '';
  /** That record's `saved`. */
  baseSaved = 0;
  /**
   * Whether a move has been made since `base` was stored. Undoing a move and making it again counts, though the moves end
   * up equal.
   */
  hasMoved = false;
  tally: Tally = tallyIn({});
  readonly origin: Origin;
  readonly history: History;
  readonly #engine: Engine;
  #banked = 0;
  #runningSince?: number;

  /** Throws `bad-state` unless every move is legal. */
  constructor(engine: Engine, { origin, moves }: Line, cursor: number = moves.length) {
    this.#engine = engine;
    this.origin = origin;
    this.tally.daily = origin.daily;
    this.tally.difficulty = origin.difficulty;
    this.tally.random = origin.random;
    try {
      this.history = new History(engine, origin.start, moves, Math.min(cursor, moves.length));
    } catch {
      throw new FreecellError('bad-state', 'A move is illegal.');
    }
  }

  /** Nothing if the record's moves do not replay. */
  static from(engine: Engine, record: SavedGame | Snapshot): Game | undefined {
    try {
      const game = new Game(engine, parseState(engine, record.state), record.cursor);
      game.id = record.id;
      game.base = 'base' in record ? record.base : record.state;
      game.baseSaved = record.saved;
      game.hasMoved = 'base' in record && record.hasMoved;
      game.tally = tallyIn({ ...record });
      game.#banked = record.elapsed;
      return game;
    } catch {
      return undefined;
    }
  }

  /** Whether a saved game is `over`. Only a game that has been won needs replaying to tell. */
  static isOver(engine: Engine, record: SavedGame): boolean {
    return Boolean(record.finished || record.watched) && Game.from(engine, record)?.over !== false;
  }

  get deal(): number | null {
    return this.origin.deal;
  }

  /** The state string before the first move. */
  get start(): string {
    return formatState(this.#engine, this.origin);
  }

  /** Names the deal in any variant, or the board. */
  get dealName(): string {
    return this.deal ? String(this.deal) : `b${idFor(this.start)}`;
  }

  get variant(): number {
    return this.#engine.variantOf(this.origin.start);
  }

  get position(): Position {
    return this.history.position;
  }

  get moveCount(): number {
    return this.history.cursor;
  }

  /** Only in a game that keeps one. */
  get score(): number | undefined {
    return this.#engine.score?.(this.origin.start, this.history.played);
  }

  get canRedo(): boolean {
    return this.moveCount < this.history.steps.length;
  }

  get won(): boolean {
    return this.#engine.isWon(this.position);
  }

  /** Whether the solver made over half of the moves that led here. Automatic moves, draws and loops count for neither side. */
  get isSolversWork(): boolean {
    const [solvers, automatic] = [new Set(this.tally.solverMoves), new Set(this.tally.auto)];
    const moves = solvers.size ? directWay(this.history).filter((index) => !automatic.has(index)) : [];
    return 2 * moves.filter((index) => solvers.has(index)).length > moves.length;
  }

  /** Whether the game has been won, and only undo and redo have followed. */
  get over(): boolean {
    return (
      Boolean(this.tally.finished || this.tally.watched) &&
      this.#engine.isWon(this.history.positionAt(this.history.steps.length))
    );
  }

  /** Whether leaving it would lose something. */
  get inProgress(): boolean {
    return this.history.steps.length > 0 && !this.over;
  }

  get state(): string {
    return formatState(this.#engine, this.origin, this.history.moves());
  }

  /** The state string of the whole line, undone moves included. */
  get line(): string {
    return formatState(this.#engine, this.origin, this.history.moves(Infinity));
  }

  get elapsed(): number {
    return Math.round(this.#banked + (this.#runningSince === undefined ? 0 : performance.now() - this.#runningSince));
  }

  get isTimed(): boolean {
    return this.#runningSince !== undefined;
  }

  /** Whether a saved record is of this game, and has exactly its moves. */
  isLineOf({ id, state }: SavedGame): boolean {
    return id === this.id && state === this.line;
  }

  /** The move count that one undo or redo leads to, past the moves that the game made for the player. */
  nextStop(direction: 1 | -1): number {
    let stop = this.moveCount + direction;
    while (stop + direction >= 0 && this.tally.auto?.includes(stop)) stop += direction;
    return stop;
  }

  /** The clock runs from the first move to the win, and only while the game is in sight and not paused. */
  runClock(isInSight: boolean): void {
    const runs = isInSight && !this.tally.paused && this.tally.played && !this.won && !this.over;
    if (runs === this.isTimed) return;
    this.#banked = this.elapsed;
    this.#runningSince = runs ? performance.now() : undefined;
  }

  record(saved = this.baseSaved): SavedGame {
    const { id, line, moveCount, elapsed } = this;
    return { ...this.tally, id, state: line, cursor: moveCount, elapsed, saved };
  }

  snapshot(): Snapshot {
    return { ...this.record(), base: this.base, hasMoved: this.hasMoved };
  }
}

/** The read-only view of a game, which is all that anything but the owner gets. */
export interface GameView extends Readonly<
  Pick<
    Game,
    | 'id'
    | 'origin'
    | 'start'
    | 'deal'
    | 'variant'
    | 'position'
    | 'moveCount'
    | 'score'
    | 'canRedo'
    | 'won'
    | 'inProgress'
    | 'state'
    | 'elapsed'
    | 'isTimed'
    | 'isSolversWork'
  >
> {
  readonly tally: Readonly<Tally>;
  readonly history: HistoryView;
}
