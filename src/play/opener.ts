import { dailyDealOf, type Engine, type Line, type Origin } from '../core/engine.js';
import type { MovesAndTime } from '../core/moves-and-time.js';
import { continues, formatState, parseState, startOf } from '../formats/state.js';
import type { SavedGame } from '../storage/games.js';
import type { Tab } from '../storage/tab.js';
import type { Archive } from './archive.js';
import type { Opened, OtherGame } from './changes.js';
import { type Ask, chooseGame, type Known } from './choose-game.js';
import { Game } from './game.js';

export interface GameRequest extends Ask {
  /** `return` is a reload or Back, `visit` any other way of coming to an address, and `stay` none. */
  readonly arrival: 'visit' | 'return' | 'stay';
  /** The score that came with the link. */
  readonly challenge?: MovesAndTime;
  /** The date whose daily deal the game is said to be. */
  readonly daily?: string;
}

/** Where an element is on its page. */
export interface Page {
  /** Names the place that a reload or Back would return to. */
  address(): string;
  /** The ids of the games that the page's other elements have open. */
  taken(): string[];
  /** Whether the site has locked the deal. */
  isLocked(): boolean;
}

/** A game that is ready to go on the table. */
export interface Ready extends Omit<Opened, 'kind'> {
  readonly game: Game;
}

/**
 * Finds or makes the game that is asked for, and takes the last one off the table. `inHand` is undefined until a first
 * game has opened.
 */
export class Opener {
  readonly #engine: Engine;
  readonly #page: Page;
  readonly #tab: Tab;
  readonly #archive: Archive;

  constructor(engine: Engine, page: Page, tab: Tab, archive: Archive) {
    this.#engine = engine;
    this.#page = page;
    this.#tab = tab;
    this.#archive = archive;
  }

  fresh(origin: Origin): Game {
    return new Game(this.#engine, { origin, moves: [] });
  }

  /** Under a lock, only a game whose moves were all made under a lock may be on the table. */
  admits({ state, locked }: SavedGame): boolean {
    return !this.#page.isLocked() || Boolean(locked) || state === startOf(state)?.start;
  }

  /** What the site or the address asks for. Nothing if that is a random deal. */
  requested(request: GameRequest, inHand?: Game): Ready | undefined {
    const { challenge, daily, link, arrival } = request;
    const inTab = this.#inTab(request, inHand);
    const ready = this.#choose(request, inTab, inHand);
    if (!ready) return undefined;
    const { tally, deal, variant } = ready.game;
    const wasFollowed = link && arrival === 'return' && inTab.here;
    if (challenge && !wasFollowed) tally.challenge = challenge;
    if (daily && dailyDealOf(this.#engine, daily, variant) === deal) tally.daily = daily;
    return ready;
  }

  restarted({ origin, tally: { challenge, daily, difficulty, random } }: Game): Ready {
    const game = this.fresh(origin);
    Object.assign(game.tally, { challenge, daily, difficulty, random });
    return { game, reason: 'restart' };
  }

  /** Resumes the game last played of a deal if that is unfinished, and otherwise starts the deal. */
  pickedUp(origin: Origin, inHand?: Game): Ready {
    const here = inHand && !inHand.over ? inHand.snapshot() : undefined;
    const found = this.#choose({ start: formatState(this.#engine, origin) }, { here }, inHand);
    if (found?.reason !== 'resume') return { game: this.fresh(origin), reason: 'new' };
    found.game.tally.daily = origin.daily ?? found.game.tally.daily;
    return found;
  }

  /** The game as this tab's other pages have left it. */
  asTabHasIt(game: Game): Game {
    const snapshot = this.#tab.gameWith(game.id);
    return (snapshot && this.admits(snapshot) && this.#gameFrom(snapshot, game)) || game;
  }

  newsOf(game: Game): SavedGame | 'won' | undefined {
    const news = this.#archive.newsOf(game);
    return typeof news === 'object' && !this.admits(news) ? undefined : news;
  }

  /** Loads the newest version of a saved game. Undefined if its moves do not replay. */
  resumed(record: SavedGame, inHand?: Game): Game | undefined {
    return this.#gameFrom(this.#saved().find(({ id }) => id === record.id) ?? record, inHand);
  }

  /** Makes a game from moves that came from outside, and so may be someone else's. */
  imported(line: Line, cursor: number): Game {
    const game = new Game(this.#engine, line, cursor);
    const locked = this.#page.isLocked() || undefined;
    Object.assign(game.tally, { imported: line.moves.length > 0, finished: game.won, locked });
    return game;
  }

  /** Takes a game off the table, and gives the way back to it. */
  leave(old: Game): OtherGame | undefined {
    old.runClock(false);
    if (!old.history.steps.length) this.#archive.discard(old);
    if (!old.inProgress || !(old.tally.played || old.base)) return undefined;
    const status = this.#archive.save(old, 'left');
    if (status === 'saved' && old.moveCount && !old.tally.finished) this.#archive.keepForReview(old);
    return status === 'gone' ? undefined : { kind: status === 'unsaved' ? 'unsaved' : 'kept', record: old.snapshot() };
  }

  /**
   * For a page's first game, the way back to the unfinished one that the player may have expected: what this tab showed
   * before, or the game last played if that is of another variant.
   */
  wayBack(shown: Game): OtherGame | undefined {
    const { latest, unsaved } = this.#tab;
    if (latest?.id === shown.id) return undefined;
    const { variant, unfinished } = this.#archive.lastPlayed();
    const inTab = latest?.played ? this.#saved().find(({ id }) => id === latest.id) : undefined;
    const record = inTab ?? (variant === shown.variant ? undefined : unfinished);
    if (!record?.played || Game.isOver(this.#engine, record)) return undefined;
    return { kind: unsaved.some(({ id }) => id === record.id) ? 'unsaved' : 'kept', record };
  }

  #saved(): SavedGame[] {
    return this.#archive.list().filter((record) => this.admits(record));
  }

  /** The games of this tab's that come before the saved ones. */
  #inTab({ arrival, link, state, start }: GameRequest, inHand?: Game): Pick<Known, 'here' | 'latest'> {
    const admitted = (record?: SavedGame): SavedGame | undefined =>
      record && this.admits(record) ? record : undefined;
    if (arrival === 'stay') return { here: admitted(inHand?.snapshot()) };
    const latest = inHand ? undefined : admitted(this.#tab.latest);
    if (arrival === 'return') return { here: admitted(this.#tab.gameAt(this.#page.address())), latest };
    // Only the tab has a game that is won or not yet begun. A visit shows it if the address names it, as in another language.
    const isOnlyInTab = latest && (!latest.played || Game.isOver(this.#engine, latest));
    return (link ?? state ?? start) && isOnlyInTab ? { latest } : {};
  }

  #choose(ask: Ask, inTab: Pick<Known, 'here' | 'latest'>, inHand?: Game): Ready | undefined {
    // One move on a page with no lock would cost a contest's game its place there, so only the player's own choice opens it.
    const belongs = (record?: SavedGame): boolean => !record?.locked || this.#page.isLocked();
    const saved = this.#saved().filter(belongs);
    const latest = belongs(inTab.latest) ? inTab.latest : undefined;
    let replayed: Game | undefined;
    const replays = (record: SavedGame): boolean => Boolean((replayed = this.#gameFrom(record, inHand)));
    const known = { ...inTab, latest, saved, ended: this.#archive.ended(), taken: this.#page.taken(), replays };
    const opening = chooseGame(this.#engine, ask, known);
    if (opening.reason === 'random') return undefined;

    const isNew = opening.reason === 'asked';
    const game = isNew ? this.#gameAt(opening.state, inHand) : (replayed as Game);
    const isAhead = ({ id, state }: SavedGame): boolean => id === game.id && !continues(game.line, state);
    const further = isNew ? opening.further : saved.find(isAhead);
    return { game, reason: isNew ? 'new' : 'resume', other: further && { kind: 'further', record: further } };
  }

  #gameFrom(record: SavedGame, inHand?: Game): Game | undefined {
    return inHand?.isLineOf(record) && record.cursor === inHand.moveCount ? inHand : Game.from(this.#engine, record);
  }

  #gameAt(state: string, inHand?: Game): Game {
    const line = parseState(this.#engine, state);
    const game = this.imported(line, line.moves.length);
    return game.state === inHand?.state && this.admits(inHand.snapshot()) ? inHand : game;
  }
}
