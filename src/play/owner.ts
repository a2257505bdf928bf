import { runSteps, type StepwiseSearch } from '../core/dead-end.js';
import { type Engine, type Line, type Origin, originOf, type Step } from '../core/engine.js';
import { MAX_MOVES } from '../core/errors.js';
import type { MovesAndTime } from '../core/moves-and-time.js';
import type { Move } from '../core/position.js';
import { finishWork } from '../solver/slices.js';
import type { SavedGame, Tally } from '../storage/games.js';
import { helpedOn } from '../storage/helped.js';
import type { Stores } from '../storage/stores.js';
import { Archive, type LastPlayed } from './archive.js';
import type { MoveSource, PositionChange, Stepped } from './changes.js';
import { today } from './deals.js';
import { Game, type GameView } from './game.js';
import { type GameRequest, Opener, type Page, type Ready } from './opener.js';
import { Profile } from './profile.js';

/** So much of the search for a dead end is too short to feel, and is done with the move itself. */
const DEAD_END_STEPS = 32;

/** The owner of the game in hand. It makes, saves and announces every change to it. */
export class Owner extends Profile {
  readonly #page: Page;
  #position = new AbortController();
  #isStuck = false;
  #archive!: Archive;
  #opener!: Opener;
  #game: Game;
  #waiting = true;
  #isInSight = false;
  /** What the listeners were last told of this game's progress elsewhere. */
  #toldOfElsewhere = '';

  constructor(engine: Engine, page: Page) {
    super(engine);
    this.#page = page;
    this.#game = new Game(engine, { origin: originOf(engine, 1, engine.variants[0]), moves: [] });
    this.useStores(this.stores);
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

  /** Whether this tab has shown a game at the present address. */
  get hasBeenHere(): boolean {
    return Boolean(this.stores.tab.gameAt(this.#page.address()));
  }

  /** Whether the game has as many moves as a `state` string can hold. */
  get isFull(): boolean {
    return this.#game.moveCount >= MAX_MOVES;
  }

  /** The variant and difficulty of the game last played: of all, or of one variant. */
  lastPlayed(variant?: number): LastPlayed {
    return this.#archive.lastPlayed(variant);
  }

  override eraseResults(variant: number): void {
    super.eraseResults(variant);
    this.#remember();
  }

  /** Also announces that the game in hand has gone on, or has been won, in another tab or a restored file. */
  override refresh(): void {
    super.refresh();
    const news = this.#inHand && this.#opener.newsOf(this.#game);
    const told = this.#toldOfElsewhere;
    this.#toldOfElsewhere = news ? `${this.#game.id} ${news === 'won' ? news : news.state}` : '';
    if (news && this.#toldOfElsewhere !== told) this.emit('elsewhere', news);
  }

  /** Takes a game off the list of unfinished ones, or puts it back. Its result stands. */
  setListed(record: SavedGame, isListed: boolean): void {
    this.#archive.setListed(record, isListed);
    this.#remember();
  }

  /** The saved games but the one in hand, the latest first. Where another tab has taken that one further, it is listed too. */
  otherGames(): SavedGame[] {
    return this.#archive.list().filter((record) => !this.#inHand?.isLineOf(record));
  }

  /** Switches to another storage. A game with moves is carried over. Otherwise the owner is `waiting` for a game again. */
  useStores(stores: Stores): void {
    this.stores = stores;
    this.#archive = new Archive(this.engine, stores);
    this.#opener = new Opener(this.engine, this.#page, stores.tab, this.#archive);
    this.#game.base = '';
    if (!this.#game.history.steps.length) this.#waiting = true;
    else this.#save('changed');
  }

  /** The clock runs only while the game is in sight. */
  setInSight(isInSight: boolean): void {
    const hasChanged = isInSight !== this.#isInSight;
    this.#isInSight = isInSight;
    this.#game.runClock(isInSight);
    if (hasChanged) this.store();
  }

  /** The page may be back from the browser's cache, and other pages of this tab may have played the game on meanwhile. */
  wake(): void {
    this.stores.tab.read();
    if (this.#waiting) return;
    const game = this.#opener.asTabHasIt(this.#game);
    if (game === this.#game) this.store();
    else this.#open({ game, reason: 'resume' }, 'given');
    this.refresh();
  }

  /** The site has locked the deal, so moves that were made before that leave the table. */
  lock(): void {
    if (this.#inHand && !this.#opener.admits(this.#game.snapshot())) this.restart();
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
    this.noteHelpWith(game);
    this.#open({ game, reason: 'new' }, 'chosen');
  }

  /** Sets the placeholder game, which is not announced. */
  standIn(origin: Origin): void {
    if (this.#waiting) this.#game = this.#opener.fresh(origin);
  }

  /** An `auto` move is undone together with the move before it, unless it `beginsStep`. */
  play(move: Move, source: MoveSource, beginsStep = false): boolean {
    const { position, history, tally, dealName } = this.#game;
    if (this.#waiting || this.isFull || this.engine.refusalOf(position, move)) return false;
    tally.assisted ||= tally.reviewed || helpedOn(this.stores.records, today()).includes(dealName);
    tally.locked = (this.#page.isLocked() && (tally.locked || !history.steps.length)) || undefined;
    tally.records = undefined;
    /** Drops the indexes of the undone moves that this one replaces, and adds its own if it is of that kind. */
    const withThis = (indexes: number[] | undefined, kind: MoveSource): number[] | undefined => {
      const standing = indexes?.filter((index) => index < history.cursor);
      return source === kind && !beginsStep ? [...(standing ?? []), history.cursor] : standing;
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
    this.announce('lost');
  }

  countHint(): void {
    this.#note({ hintsUsed: this.#game.tally.hintsUsed + 1 });
  }

  /** Notes that the player has seen solver advice. In a game that is already won, that marks only a later win as assisted. */
  assist(): void {
    this.noteHelpWith(this.#game);
    if (!this.#game.tally.assisted) this.#note(this.#game.over ? { reviewed: true } : { assisted: true });
  }

  /** Notes that the player has looked back at the game with the coach. That is help only for moves that are made afterwards. */
  noteReview(): void {
    this.noteHelpWith(this.#game);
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

  noteChallenge(challenge: MovesAndTime): void {
    this.#note({ challenge });
  }

  get #inHand(): Game | undefined {
    return this.#waiting ? undefined : this.#game;
  }

  #note(facts: Partial<Tally>): void {
    Object.assign(this.#game.tally, facts);
    this.#game.runClock(this.#isInSight);
    this.store();
  }

  /** Stores the time and the tally, and whatever storage would not take before. */
  store(): void {
    if (this.#waiting) return;
    this.#archive.flush(this.#game);
    this.#archive.note(this.#game);
    this.#remember();
  }

  /** Puts a game on the table. A way back to the previous game is offered, unless `how` is `resumed`. */
  #open({ game, reason, other }: Ready, how: 'given' | 'chosen' | 'resumed'): void {
    if (game === this.#game) return this.#remember();
    const left = this.#inHand && game.id !== this.#game.id ? this.#opener.leave(this.#game) : undefined;
    const offered = other ?? (this.#waiting ? this.#opener.wayBack(game) : left);
    this.#game = game;
    this.#waiting = false;
    game.runClock(this.#isInSight);
    if (how !== 'given') this.#save('changed');
    this.store();
    const dropped = this.#archive.prune([game.id, left?.record.id]);
    this.#announcePosition({
      kind: 'deal',
      reason,
      other: how === 'resumed' ? undefined : offered,
      left: left?.record,
      dropped,
    });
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
    const search = wasStuck && change.kind !== 'undo' ? undefined : this.engine.proveDeadEnd(this.#game.position);
    const isStuck = !search || runSteps(search, DEAD_END_STEPS);
    this.#isStuck = isStuck ?? false;
    const ended = this.#position;
    this.#position = new AbortController();
    ended.abort();
    if (search && isStuck === undefined) void this.#searchOn(search);
    this.emit('position', change);
    if (this.#isStuck && !wasStuck) this.emit('deadEnd');
    for (const name of this.outsideChanges()) this.emit(name);
    this.emit('done');
  }

  /** Finishes a long search for a dead end in the background, unless the position changes first. */
  async #searchOn(search: StepwiseSearch): Promise<void> {
    if (!(await finishWork(search, this.signal).catch(() => false))) return;
    this.#isStuck = true;
    this.announce('deadEnd');
  }

  #save(occasion: 'played' | 'changed'): void {
    if (this.#archive.save(this.#game, occasion) !== 'unsaved') this.#archive.flush(this.#game);
    this.#remember();
  }

  #remember(): void {
    if (!this.#waiting) this.stores.tab.show(this.#page.address(), this.#game.snapshot());
  }
}
