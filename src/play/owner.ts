import { MAX_MOVES } from '../core/errors.js';
import type { Score } from '../core/link.js';
import { continues, type Line, type Move, type Origin, type Rules, type Step } from '../core/rules.js';
import type { SavedGame } from '../storage/games.js';
import type { Settings } from '../storage/settings.js';
import { openStores, type Stores } from '../storage/stores.js';
import type { Totals } from '../storage/totals.js';
import { Archive } from './archive.js';
import type { Change, MoveSource, Offer, Opened } from './changes.js';
import { Game } from './game.js';
import { type Ask, chooseGame } from './opening.js';

/** What the owner needs of the page that it is on. */
export interface Page {
  /** Names the place that a reload or Back would return to. */
  address(): string;
  /** The ids of the games that the page's other elements have open. */
  taken(): string[];
  /** Told of each change, once it is complete and saved. */
  changed(change: Change): void;
}

export interface Request extends Ask {
  /** `return` is a reload or Back, `visit` any other way of coming to an address, and `stay` none. */
  readonly arrival: 'visit' | 'return' | 'stay';
  /** The score that came with the link. */
  readonly challenge?: Score;
  /** The date whose daily deal `start` is. */
  readonly daily?: string;
}

/** The one owner of the game in hand. It makes every change, and saves, counts and reports it. */
export class Owner {
  /** The site's settings, which hold until the player chooses others. */
  defaults: Partial<Settings> = {};
  readonly #rules: Rules;
  readonly #page: Page;
  #stores: Stores = openStores();
  #archive: Archive;
  #game: Game;
  #waiting = true;
  #watched = false;

  constructor(rules: Rules, page: Page) {
    this.#rules = rules;
    this.#page = page;
    this.#archive = new Archive(rules, this.#stores);
    this.#game = this.#gameOf(rules.originOf(1, rules.variants[0]));
  }

  get game(): Game {
    return this.#game;
  }

  /** Whether the game in hand only stands in, while the first real one is being found. It cannot be played. */
  get waiting(): boolean {
    return this.#waiting;
  }

  /** For what reads all that is stored, or saves and restores it. */
  get stores(): Stores {
    return this.#stores;
  }

  get settings(): Settings {
    return this.#stores.settings.read(this.defaults);
  }

  changeSettings(change: Partial<Settings>): void {
    this.#stores.settings.change(change);
  }

  totals(variant: number): Totals {
    return this.#stores.results.totals(variant);
  }

  eraseResults(variant: number): void {
    this.#stores.results.erase(variant);
    this.#remember();
  }

  /** The saved games but the one in hand, the latest first. Where another tab has taken that one further, it is listed too. */
  otherGames(): SavedGame[] {
    return this.#archive.list().filter((record) => !this.#isInHand(record));
  }

  /** Moves to other storage. A game with moves goes along; any other is given up, and the owner is `waiting` again. */
  useStores(stores: Stores): void {
    this.#stores = stores;
    this.#archive = new Archive(this.#rules, stores);
    this.#game.base = '';
    if (!this.#game.history.steps.length) this.#waiting = true;
    else this.#save('changed');
  }

  /** Tells whether the game is in sight, and so whether its clock may run. */
  watch(watched: boolean): void {
    const stops = this.#watched && !watched;
    this.#watched = watched;
    this.#game.runClock(watched);
    if (stops) this.hold(true);
  }

  /** Tells other tabs whether the game is on this table: not once the page is closed, or the element is off it. */
  hold(held: boolean): void {
    if (this.#waiting) return;
    this.#archive.flush(this.#game);
    this.#archive.note(this.#game, held);
    this.#remember();
  }

  /** The page is back from the browser's cache, and other pages of this tab may have played meanwhile. */
  wake(): void {
    this.#stores.tab.read();
    this.hold(true);
  }

  /** Shows what the site or the address asks for. False if that is a random deal, which is the caller's to find. */
  grant(request: Request): boolean {
    const { arrival, link, challenge } = request;
    const { tab } = this.#stores;
    const inHand = this.#waiting ? undefined : this.#game.snapshot();
    const atAddress = arrival === 'stay' ? inHand : tab.gameAt(this.#page.address());
    const here = link && arrival !== 'return' ? undefined : atAddress;
    const previous = atAddress ?? tab.latest;
    const saved = this.#archive.list();
    let replayed: Game | undefined;
    const replays = (record: SavedGame): boolean => Boolean((replayed = this.#gameFrom(record)));
    const opening = chooseGame(this.#rules, request, { here, saved, taken: this.#page.taken(), replays });
    if (opening.reason === 'random') return false;
    const isNew = opening.reason === 'asked';
    const game = isNew ? this.#gameAt(opening.state) : (replayed as Game);

    if (challenge && !here) game.tally.challenge = challenge;
    game.tally.daily = request.daily ?? game.tally.daily;
    // A reload must not save the streak that the last game's first move was to end.
    if (this.#waiting && previous?.played === false) game.tally.left ??= previous.left;
    const isAhead = ({ id, state }: SavedGame): boolean => id === game.id && !continues(this.#rules, game.line, state);
    const further = isNew ? opening.further : saved.find(isAhead);
    const back = this.#waiting ? this.#offerOf(previous, game) : undefined;
    this.#open(game, {
      reason: isNew ? 'new' : 'resume',
      offer: further ? { kind: 'further', record: further } : back,
    });
    return true;
  }

  /** Whether this tab has shown a game at the present address. */
  get hasBeenHere(): boolean {
    return Boolean(this.#stores.tab.gameAt(this.#page.address()));
  }

  /** Starts a deal or a board from its beginning. Unless it is `chosen` by the player, it is saved only once it moves. */
  start(origin: Origin, chosen = true): void {
    this.#open(this.#gameOf(origin), { reason: 'new', chosen });
  }

  restart(): void {
    const game = this.#gameOf(this.#game.origin);
    const { challenge, daily, difficulty } = this.#game.tally;
    Object.assign(game.tally, { challenge, daily, difficulty });
    this.#open(game, { reason: 'restart', chosen: true });
  }

  /** Goes on with a deal if it is unfinished, and otherwise starts it. */
  pickUp(origin: Origin): void {
    const start = this.#rules.formatState(origin);
    const records = [...(this.#waiting || this.#game.over ? [] : [this.#game.snapshot()]), ...this.#archive.list()];
    const record = records.find(({ state }) => continues(this.#rules, state, start));
    const known = record && this.#gameFrom(record);
    if (known) known.tally.daily = origin.daily ?? known.tally.daily;
    this.#open(known ?? this.#gameOf(origin), { reason: known ? 'resume' : 'new', chosen: true });
  }

  /** Takes up a game from a list or an offer, as it stands by now. False if it does not replay. */
  resume(record: SavedGame): boolean {
    const game = this.#gameFrom(this.#archive.list().find(({ id }) => id === record.id) ?? record);
    if (game) this.#open(game, { reason: 'resume', chosen: true, isQuiet: true });
    return Boolean(game);
  }

  /** Starts a game with someone's solution to it waiting to be redone. */
  adopt(solution: Line): void {
    const game = this.#imported(solution, 0);
    game.tally.assisted = true;
    this.#open(game, { reason: 'new', chosen: true });
  }

  /** Holds a game that nobody is told of, while the first one is being found. */
  standIn(origin: Origin): void {
    if (this.#waiting) this.#game = this.#gameOf(origin);
  }

  /** Whether the game has as many moves as a `state` string can hold. */
  get isFull(): boolean {
    return this.#game.moveCount >= MAX_MOVES;
  }

  play(move: Move, source: MoveSource): boolean {
    const { position, history, tally } = this.#game;
    if (this.#waiting || this.isFull || !this.#rules.isLegal(position, move)) return false;
    tally.assisted ||= tally.reviewed;
    tally.records = undefined;
    tally.auto &&= tally.auto.filter((index) => index < history.cursor);
    if (source === 'auto') (tally.auto ??= []).push(history.cursor);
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

  countHint(): void {
    this.#game.tally.hintsUsed++;
    this.hold(true);
  }

  /** Notes that the player has seen solver advice. At a won position it cannot have helped yet. */
  assist(): void {
    const { tally, won } = this.#game;
    if (tally.assisted) return;
    tally[won ? 'reviewed' : 'assisted'] = true;
    this.hold(true);
  }

  #gameOf(origin: Origin): Game {
    return new Game(this.#rules, { origin, moves: [] });
  }

  #isInHand({ id, state }: SavedGame): boolean {
    return !this.#waiting && id === this.#game.id && state === this.#game.line;
  }

  #gameFrom(record: SavedGame): Game | undefined {
    return this.#isInHand(record) && record.cursor === this.#game.moveCount
      ? this.#game
      : Game.from(this.#rules, record);
  }

  #gameAt(state: string): Game {
    const line = this.#rules.parseState(state);
    const game = this.#imported(line, line.moves.length);
    return !this.#waiting && game.state === this.#game.state ? this.#game : game;
  }

  #imported(line: Line, cursor: number): Game {
    const game = new Game(this.#rules, line, cursor);
    Object.assign(game.tally, { imported: line.moves.length > 0, finished: game.won });
    return game;
  }

  /** The way back to what this tab showed before the page was loaded, if that is another game and still unfinished. */
  #offerOf(previous: SavedGame | undefined, shown: Game): Offer | undefined {
    if (!previous?.played || previous.id === shown.id) return undefined;
    const record = this.#archive.list().find(({ id }) => id === previous.id);
    if (!record || Game.isOver(this.#rules, record)) return undefined;
    return { kind: this.#stores.tab.unsaved.some(({ id }) => id === record.id) ? 'unsaved' : 'kept', record };
  }

  /** Takes the game in hand off the table. Gives the way back to it, and the variant whose streak it may end. */
  #leave(): { offer?: Offer; left: number | null } {
    const old = this.#game;
    const { played, finished, left } = old.tally;
    old.runClock(false);
    if (!old.history.steps.length) this.#archive.discard(old);
    if (!old.inProgress || !(played || old.base)) return { left: played ? null : left };
    const isShared = this.#archive.isHeldElsewhere(old);
    const standing = this.#archive.save(old, 'left');
    if (standing === 'gone') return { left: null };
    const isAbandoned = played && !finished && old.deal !== null && standing !== 'behind' && !isShared;
    const offer = { kind: standing === 'unsaved' ? 'unsaved' : 'kept', record: old.snapshot() } as const;
    return { offer, left: isAbandoned ? old.variant : played ? null : left };
  }

  #open(game: Game, how: { reason: Opened['reason']; chosen?: boolean; isQuiet?: boolean; offer?: Offer }): void {
    if (game === this.#game) return this.#remember();
    const isSame = game.id === this.#game.id;
    const { offer, left } = this.#waiting || isSame ? { offer: undefined, left: null } : this.#leave();
    if (!game.tally.played) game.tally.left = left ?? game.tally.left;
    this.#game = game;
    this.#waiting = false;
    game.runClock(this.#watched);
    if (how.chosen) this.#save('changed');
    else this.hold(true);
    this.#page.changed({ kind: 'deal', reason: how.reason, offer: how.isQuiet ? undefined : (how.offer ?? offer) });
  }

  #conclude(kind: 'move' | 'undo' | 'redo', step: Step, source?: MoveSource): void {
    const game = this.#game;
    const wasFinished = game.tally.finished;
    // A win's time must be final before it is counted.
    game.runClock(this.#watched);
    this.#save(kind === 'undo' ? 'changed' : 'played');
    game.runClock(this.#watched);
    this.#page.changed({ kind, step, source, isFirstWin: game.won && !wasFinished });
  }

  #save(occasion: 'played' | 'changed'): void {
    if (this.#archive.save(this.#game, occasion) !== 'unsaved') this.#archive.flush(this.#game);
    this.#remember();
  }

  #remember(): void {
    if (!this.#waiting) this.#stores.tab.show(this.#page.address(), this.#game.snapshot());
  }
}
