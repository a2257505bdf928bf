import type { Move } from '../games/freecell/engine/position.js';
import { refusalOf, type Step } from '../games/freecell/engine/rules.js';
import type { Shelf } from '../storage/shelf.js';
import { countFirstMove, countVictory, discard, save, saveTime } from './archive.js';
import type { Emit, MoveSource } from './events.js';
import type { Game } from './game.js';

export type Change =
  | { readonly kind: 'deal' }
  | { readonly kind: 'move' | 'undo' | 'redo'; readonly step: Step; readonly source?: MoveSource };

/** The one owner of the game in hand. Every change goes through it, to be saved, counted and told. */
export class Keeper {
  /** Whether the game in hand is only a stand-in, while the first one is being found. It cannot be played. */
  waiting = true;
  readonly #emit: Emit;
  readonly #changed: (change: Change) => void;
  #game: Game;
  #watched = false;

  /** `placeholder` stands in until the first game is opened. `changed` is the last thing that a change does. */
  constructor(
    public shelf: Shelf,
    placeholder: Game,
    emit: Emit,
    changed: (change: Change) => void,
  ) {
    this.#game = placeholder;
    this.#emit = emit;
    this.#changed = changed;
  }

  get game(): Game {
    return this.#game;
  }

  /** Tells whether the page shows the game. True if its clock now runs. */
  watch(watched: boolean): boolean {
    const stopping = this.#watched && !watched;
    this.#watched = watched;
    const runs = this.#game.runClock(watched);
    if (stopping) saveTime(this.shelf, this.#game);
    return runs;
  }

  /** Puts the game in hand aside and takes another. A `chosen` one is saved at once, so that a reload shows it. */
  open(game: Game, chosen: boolean): void {
    const old = this.#game;
    old.runClock(false);
    if (old.inProgress) saveTime(this.shelf, old);
    else if (old.id !== game.id) discard(this.shelf, old);
    if (!game.tally.played) {
      const abandoned = old.inProgress && old.tally.played && !old.tally.finished && old.deal;
      game.tally.left = abandoned ? old.cells : (game.tally.left ?? (old.tally.played ? null : old.tally.left));
    }
    this.#game = game;
    this.waiting = false;
    game.runClock(this.#watched);
    if (chosen) this.save();
    this.#emit('deal', { deal: game.deal, cells: game.cells });
    this.#changed({ kind: 'deal' });
  }

  /** Holds a game that nobody is told of, until the real one is found. */
  standIn(game: Game): void {
    this.#game = game;
  }

  save(): void {
    save(this.shelf, this.#game);
  }

  /** Notes that the player has seen solver advice. */
  assist(): void {
    if (this.#game.tally.finished) return;
    this.#game.tally.assisted = true;
    this.save();
  }

  play(move: Move, source: MoveSource): boolean {
    const game = this.#game;
    if (this.waiting || refusalOf(game.position, move)) return false;
    const step = game.history.play(move);
    countFirstMove(this.shelf, game);
    const { cards, auto } = step;
    this.#emit('move', { deal: game.deal, ...step.move, cards, auto, moveCount: game.moveCount, source });
    this.#conclude({ kind: 'move', step, source });
    return true;
  }

  undo(): boolean {
    return this.goTo(this.#game.moveCount - 1);
  }

  redo(): boolean {
    return this.goTo(this.#game.moveCount + 1);
  }

  /** Undoes or redoes up to a move count, as one change. */
  goTo(moveCount: number): boolean {
    const { history, tally, deal } = this.#game;
    const from = history.cursor;
    const step = history.seek(moveCount);
    if (!step) return false;
    const kind = moveCount < from ? 'undo' : 'redo';
    if (kind === 'undo') tally.undosUsed += from - moveCount;
    else countFirstMove(this.shelf, this.#game);
    this.#emit(kind, { deal, moveCount });
    this.#conclude({ kind, step });
    return true;
  }

  #conclude(change: Change): void {
    const game = this.#game;
    const { tally } = game;
    game.runClock(this.#watched);
    this.save();
    if (game.won && !tally.finished) {
      tally.finished = true;
      countVictory(this.shelf, game);
      const { deal, cells, moveCount, elapsed, state } = game;
      const { hintsUsed, undosUsed, assisted } = tally;
      this.#emit('win', { deal, cells, moveCount, elapsed, hintsUsed, undosUsed, assisted, state });
    }
    this.#changed(change);
  }
}
