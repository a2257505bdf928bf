import { runSteps, type StepwiseSearch } from '../core/dead-end.js';
import { Emitter } from '../core/emitter.js';
import { type Engine, type Line, type Origin, originOf, type Step } from '../core/engine.js';
import { MAX_MOVES } from '../core/errors.js';
import type { Move } from '../core/position.js';
import { finishSteps } from '../solver/slices.js';
import { readVariant, type SavedGame, type Tally } from '../storage/games.js';
import { changePuzzles, type Puzzles, type PuzzlesChange, readPuzzles } from '../storage/puzzles.js';
import { newId } from '../storage/records.js';
import type { Result } from '../storage/result.js';
import type { Settings } from '../storage/settings.js';
import { openStores, type Stores } from '../storage/stores.js';
import type { Totals } from '../storage/totals.js';
import { Archive } from './archive.js';
import type { formatBackup } from './backup-file.js';
import type { restoreBackup } from './backup.js';
import type { MoveSource, OwnerEvents, PositionChange, Stepped } from './changes.js';
import { dailyWins, type WinOn } from './dailies.js';
import { today } from './deals.js';
import { Game, type GameView } from './game.js';
import { type GameRequest, Opener, type Page, type Ready } from './opener.js';

/** So much of the search for a dead end is too short to feel, and is done with the move itself. */
const DEAD_END_STEPS = 32;

/** The owner of the game in hand and of the player's stored data. It makes, saves and announces every change to them. */
export class Owner extends Emitter<OwnerEvents> {
  /** The name by which other tabs know this owner. */
  readonly id: string = newId();

  readonly #engine: Engine;
  readonly #page: Page;
  #defaults: Partial<Settings> = {};
  #position = new AbortController();
  /** What the listeners were last told of the things that can also change from outside. */
  readonly #announced = { settings: '', results: '', date: '' };
  #isStuck = false;
  #stores!: Stores;
  #archive!: Archive;
  #opener!: Opener;
  #game: Game;
  #waiting = true;
  #isInSight = false;

  constructor(engine: Engine, page: Page) {
    super();
    this.#engine = engine;
    this.#page = page;
    this.#game = new Game(engine, { origin: originOf(engine, 1, engine.variants[0]), moves: [] });
    this.useStores(openStores(engine.name));
  }

  get game(): GameView {
    return this.#game;
  }

  /** Aborts when the position changes, before any listener runs. Whatever belongs to one position ends with it. */
  get signal(): AbortSignal {
    return this.#position.signal;
  }

  /** Whether the game is in a dead end. */
  get isStuck(): boolean {
    return this.#isStuck;
  }

  /** Whether the game in hand is only a placeholder, while the first real one is being found. A placeholder cannot be played. */
  get waiting(): boolean {
    return this.#waiting;
  }

  get settings(): Settings {
    return this.#stores.settings.read(this.#defaults);
  }

  get puzzles(): Puzzles {
    return readPuzzles(this.#stores.records);
  }

  /** The variant that the player last played, or else the usual one. */
  get lastVariant(): number {
    const { variants } = this.#engine;
    const last = readVariant(this.#stores.records);
    return variants.find((each) => each === last) ?? variants[0];
  }

  /** Whether this tab has shown a game at the present address. */
  get hasBeenHere(): boolean {
    return Boolean(this.#stores.tab.gameAt(this.#page.address()));
  }

  /** Whether the game has as many moves as a `state` string can hold. */
  get isFull(): boolean {
    return this.#game.moveCount >= MAX_MOVES;
  }

  totals(variant: number): Totals {
    return this.#stores.results.totals(variant);
  }

  /** The results of a variant, or of one of its deals, oldest first. */
  results(variant: number, deal?: number): readonly Result[] {
    return this.#stores.results.all(variant, deal);
  }

  /** Tells for any date whether its daily deal has been won. */
  dailyWins(variant: number): WinOn {
    return dailyWins(this.#engine, this.results(variant), variant);
  }

  eraseResults(variant: number): void {
    this.#stores.results.erase(variant);
    this.#remember();
    this.refresh();
  }

  /** Sets the site's settings, which hold until the player chooses others. */
  setDefaults(defaults: Partial<Settings>): void {
    this.#defaults = defaults;
    this.refresh();
  }

  changeSettings(change: Partial<Settings>): void {
    this.#stores.settings.change(change);
    this.refresh();
  }

  changePuzzles(change: PuzzlesChange): void {
    changePuzzles(this.#stores.records, change);
    this.#announce('results');
  }

  /** The code for backups is downloaded with the dialogs, so the caller passes it in. */
  backUp(format: typeof formatBackup): string {
    return format(this.#engine, this.#stores);
  }

  restore(merge: typeof restoreBackup, text: string): ReturnType<typeof restoreBackup> {
    const outcome = merge(this.#engine, this.#stores, text);
    this.refresh();
    return outcome;
  }

  /** Announces any change of the settings, the results or the date, whichever tab made it. */
  refresh(): void {
    this.#announce(...this.#outsideChanges());
  }

  /** The saved games but the one in hand, the latest first. Where another tab has taken that one further, it is listed too. */
  otherGames(): SavedGame[] {
    return this.#archive.list().filter((record) => !this.#inHand?.isLineOf(record));
  }

  /** Switches to another storage. A game with moves is carried over. Otherwise the owner is `waiting` for a game again. */
  useStores(stores: Stores): void {
    this.#stores = stores;
    this.#archive = new Archive(this.#engine, stores, this.id);
    this.#opener = new Opener(this.#engine, this.#page, stores.tab, this.#archive);
    this.#game.base = '';
    if (!this.#game.history.steps.length) this.#waiting = true;
    else this.#save('changed');
  }

  /** The clock runs only while the game is in sight. */
  setInSight(isInSight: boolean): void {
    const hasChanged = isInSight !== this.#isInSight;
    this.#isInSight = isInSight;
    this.#game.runClock(isInSight);
    if (hasChanged) this.hold(true);
  }

  /** Tells other tabs whether the game is on this table: not once the page is closed, or the element is off it. */
  hold(held: boolean): void {
    if (this.#waiting) return;
    this.#archive.flush(this.#game);
    this.#archive.note(this.#game, held);
    if (held && this.#page.living) void this.#archive.releaseKilled(this.#game.id, this.#page.living);
    this.#remember();
  }

  /** The page is back from the browser's cache, and other pages of this tab may have played meanwhile. */
  wake(): void {
    this.#stores.tab.read();
    this.hold(true);
    if (!this.#waiting) this.refresh();
  }

  /** Shows what the site or the address asks for. False if that is a random deal, which is the caller's to find. */
  show(request: GameRequest): boolean {
    const ready = this.#opener.requested(request, this.#inHand);
    if (ready) this.#open(ready, 'given');
    return Boolean(ready);
  }

  /** Starts a deal or a board from its beginning. Unless it is `chosen` by the player, it is saved only once it moves. */
  start(origin: Origin, chosen = true): void {
    this.#open({ game: this.#opener.fresh(origin), reason: 'new' }, chosen ? 'chosen' : 'given');
  }

  restart(): void {
    this.#open(this.#opener.restarted(this.#game), 'chosen');
  }

  /** Goes on with a deal if it is unfinished, and otherwise starts it. */
  pickUp(origin: Origin): void {
    this.#open(this.#opener.pickedUp(origin, this.#inHand), 'chosen');
  }

  /** Takes up a game from a list or a notice. False if it does not replay. */
  resume(record: SavedGame): boolean {
    const game = this.#opener.resumed(record, this.#inHand);
    if (game) this.#open({ game, reason: 'resume' }, 'resumed');
    return Boolean(game);
  }

  /** Starts a game with someone's solution to it waiting to be redone. */
  adopt(solution: Line): void {
    const game = this.#opener.imported(solution, 0);
    Object.assign(game.tally, { assisted: true, solverMoves: solution.moves.map((_, index) => index) });
    this.#open({ game, reason: 'new' }, 'chosen');
  }

  /** Sets the placeholder game, which is not announced. */
  standIn(origin: Origin): void {
    if (this.#waiting) this.#game = this.#opener.fresh(origin);
  }

  play(move: Move, source: MoveSource): boolean {
    const { position, history, tally } = this.#game;
    if (this.#waiting || this.isFull || this.#engine.refusalOf(position, move)) return false;
    tally.assisted ||= tally.reviewed;
    tally.records = undefined;
    /** Drops the indexes of the undone moves that this one replaces, and adds its own if it is of that kind. */
    const withThis = (indexes: number[] | undefined, kind: MoveSource): number[] | undefined => {
      const standing = indexes?.filter((index) => index < history.cursor);
      return source === kind ? [...(standing ?? []), history.cursor] : standing;
    };
    tally.auto = withThis(tally.auto, 'auto');
    tally.solverMoves = withThis(tally.solverMoves, 'solver');
    this.#conclude('move', history.play(move), source);
    return true;
  }

  undo(): boolean {
    return this.goTo(this.#game.nextStop(-1));
  }

  redo(): boolean {
    return this.goTo(this.#game.nextStop(1));
  }

  /** Undoes or redoes up to a move count, as one change. */
  goTo(moveCount: number): boolean {
    const { history, tally } = this.#game;
    const undone = history.cursor - moveCount;
    const step = history.seek(moveCount);
    if (!step) return false;
    tally.undosUsed += Math.max(undone, 0);
    this.#conclude(undone > 0 ? 'undo' : 'redo', step);
    return true;
  }

  /** Notes that the player has learnt from the solver that the game is lost. */
  noteLoss(): void {
    this.#announce('lost');
  }

  countHint(): void {
    this.#note({ hintsUsed: this.#game.tally.hintsUsed + 1 });
  }

  /** Notes that the player has seen solver advice. In a game that is already won, that marks only a later win as assisted. */
  assist(): void {
    if (!this.#game.tally.assisted) this.#note(this.#game.over ? { reviewed: true } : { assisted: true });
  }

  /** Notes that the player has looked back at the game with the coach. That is help only for moves that are made afterwards. */
  noteReview(): void {
    if (!this.#game.tally.reviewed) this.#note({ reviewed: true });
  }

  /** Notes a pause with the game, so that it outlasts a reload. */
  notePause(paused: boolean): void {
    if (paused !== this.#game.tally.paused) this.#note({ paused });
  }

  /** Labels the game in hand as the daily deal of a date. */
  noteDaily(daily: string): void {
    if (!this.#game.tally.daily) this.#note({ daily });
  }

  get #inHand(): Game | undefined {
    return this.#waiting ? undefined : this.#game;
  }

  #note(facts: Partial<Tally>): void {
    Object.assign(this.#game.tally, facts);
    this.#game.runClock(this.#isInSight);
    this.hold(true);
  }

  /** Puts a game on the table. A way back to the previous game is offered, unless `how` is `resumed`. */
  #open({ game, reason, other }: Ready, how: 'given' | 'chosen' | 'resumed'): void {
    if (game === this.#game) return this.#remember();
    const old = this.#inHand && game.id !== this.#game.id ? this.#opener.leave(this.#game) : undefined;
    if (!game.tally.played) game.tally.left = old?.left ?? game.tally.left;
    this.#game = game;
    this.#waiting = false;
    game.runClock(this.#isInSight);
    if (how !== 'given') this.#save('changed');
    this.hold(true);
    const dropped = this.#archive.prune([game.id, old?.other?.record.id]);
    const offered = how === 'resumed' ? undefined : (other ?? old?.other);
    this.#announcePosition({ kind: 'deal', reason, other: offered, dropped });
  }

  #conclude(kind: Stepped['kind'], step: Step, source?: MoveSource): void {
    const game = this.#game;
    const { finished, watched } = game.tally;
    // A win stops the clock before it is counted. A first move starts the clock once it is counted.
    game.runClock(this.#isInSight);
    this.#save(kind === 'undo' ? 'changed' : 'played');
    game.runClock(this.#isInSight);
    const isFirstWin = game.won && !finished && !(watched && game.tally.watched);
    this.#announcePosition({ kind, step, source, isFirstWin });
  }

  #announcePosition(change: PositionChange): void {
    const wasStuck = this.#isStuck && change.kind !== 'deal';
    // Only an undo leads out of a dead end.
    const search = wasStuck && change.kind !== 'undo' ? undefined : this.#engine.proveDeadEnd(this.#game.position);
    const isStuck = !search || runSteps(search, DEAD_END_STEPS);
    this.#isStuck = isStuck ?? false;
    const ended = this.#position;
    this.#position = new AbortController();
    ended.abort();
    if (search && isStuck === undefined) void this.#searchOn(search);
    this.emit('position', change);
    if (this.#isStuck && !wasStuck) this.emit('deadEnd');
    for (const name of this.#outsideChanges()) this.emit(name);
    this.emit('done');
  }

  /** Finishes a long search for a dead end in the background, unless the position changes first. */
  async #searchOn(search: StepwiseSearch): Promise<void> {
    if (!(await finishSteps(search, this.signal).catch(() => false))) return;
    this.#isStuck = true;
    this.#announce('deadEnd');
  }

  #announce(...names: Exclude<keyof OwnerEvents, 'position'>[]): void {
    for (const name of names) this.emit(name);
    if (names.length) this.emit('done');
  }

  #outsideChanges(): ('settings' | 'results' | 'date')[] {
    const now = { settings: JSON.stringify(this.settings), results: this.#stores.results.version, date: today() };
    const changed = (['settings', 'results', 'date'] as const).filter((name) => now[name] !== this.#announced[name]);
    Object.assign(this.#announced, now);
    return changed;
  }

  #save(occasion: 'played' | 'changed'): void {
    if (this.#archive.save(this.#game, occasion) !== 'unsaved') this.#archive.flush(this.#game);
    this.#remember();
  }

  #remember(): void {
    if (!this.#waiting) this.#stores.tab.show(this.#page.address(), this.#game.snapshot());
  }
}
