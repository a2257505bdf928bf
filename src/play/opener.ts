import type { Engine, Line, Origin } from '../core/engine.js';
import type { MovesAndTime } from '../core/moves-and-time.js';
import { continues, formatState, parseState } from '../formats/state.js';
import type { SavedGame } from '../storage/games.js';
import type { Tab } from '../storage/tab.js';
import type { Archive } from './archive.js';
import type { Opened, OtherGame } from './changes.js';
import { type Ask, chooseGame } from './choose-game.js';
import { Game } from './game.js';

export interface GameRequest extends Ask {
  /** `return` is a reload or Back, `visit` any other way of coming to an address, and `stay` none. */
  readonly arrival: 'visit' | 'return' | 'stay';
  /** The score that came with the link. */
  readonly challenge?: MovesAndTime;
  /** The date whose daily deal `start` is. */
  readonly daily?: string;
}

/** Where an element is on its page. */
export interface Page {
  /** Names the place that a reload or Back would return to. */
  address(): string;
  /** The ids of the games that the page's other elements have open. */
  taken(): string[];
  /** The ids of the owners that still run, in any tab. Absent where the browser cannot tell. */
  readonly living?: () => Promise<string[]>;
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

  /** What the site or the address asks for. Nothing if that is a random deal. */
  requested(request: GameRequest, inHand?: Game): Ready | undefined {
    const { arrival, link, challenge } = request;
    const atAddress = arrival === 'stay' ? inHand?.snapshot() : this.#tab.gameAt(this.#page.address());
    // A page that names no game opens with the one last played, which may since have been at another address.
    const isOutdated = !inHand && !(link ?? request.state ?? request.start) && atAddress?.id !== this.#tab.latest?.id;
    const here = (link && arrival !== 'return') || isOutdated ? undefined : atAddress;
    const previous = (isOutdated ? undefined : atAddress) ?? this.#tab.latest;
    const saved = this.#archive.list();
    let replayed: Game | undefined;
    const replays = (record: SavedGame): boolean => Boolean((replayed = this.#gameFrom(record, inHand)));
    const opening = chooseGame(this.#engine, request, { here, saved, taken: this.#page.taken(), replays });
    if (opening.reason === 'random') return undefined;

    const isNew = opening.reason === 'asked';
    const game = isNew ? this.#gameAt(opening.state, inHand) : (replayed as Game);
    if (challenge && !here) game.tally.challenge = challenge;
    game.tally.daily = request.daily ?? game.tally.daily;
    // The last game was to end a streak with its first move. Reloading before that move must not keep the streak alive.
    if (!inHand && previous?.played === false) game.tally.left ??= previous.left;
    const isAhead = ({ id, state }: SavedGame): boolean => id === game.id && !continues(game.line, state);
    const further = isNew ? opening.further : saved.find(isAhead);
    const back = inHand ? undefined : this.#wayBack(previous, game);
    return { game, reason: isNew ? 'new' : 'resume', other: further ? { kind: 'further', record: further } : back };
  }

  restarted({ origin, tally: { challenge, daily, difficulty, random } }: Game): Ready {
    const game = this.fresh(origin);
    Object.assign(game.tally, { challenge, daily, difficulty, random });
    return { game, reason: 'restart' };
  }

  /** Resumes the unfinished game of a deal, or else starts that deal. */
  pickedUp(origin: Origin, inHand?: Game): Ready {
    const start = formatState(this.#engine, origin);
    const records = [...(inHand && !inHand.over ? [inHand.snapshot()] : []), ...this.#archive.list()];
    const record = records.find(({ state }) => continues(state, start));
    const game = record && this.#gameFrom(record, inHand);
    if (!game) return { game: this.fresh(origin), reason: 'new' };
    game.tally.daily = origin.daily ?? game.tally.daily;
    return { game, reason: 'resume' };
  }

  /** Loads the newest version of a saved game. Undefined if its moves do not replay. */
  resumed(record: SavedGame, inHand?: Game): Game | undefined {
    return this.#gameFrom(this.#archive.list().find(({ id }) => id === record.id) ?? record, inHand);
  }

  /** Makes a game from moves that came from outside, and so may be someone else's. */
  imported(line: Line, cursor: number): Game {
    const game = new Game(this.#engine, line, cursor);
    Object.assign(game.tally, { imported: line.moves.length > 0, finished: game.won });
    return game;
  }

  /** Takes a game off the table. Gives the way back to it, and the variant whose streak the next game may end. */
  leave(old: Game): { other?: OtherGame; left: number | null } {
    const { played, finished, left } = old.tally;
    old.runClock(false);
    this.#archive.release(old);
    if (!old.history.steps.length) this.#archive.discard(old);
    if (!old.inProgress || !(played || old.base)) return { left: played ? null : left };
    const isShared = this.#archive.isHeldElsewhere(old);
    const standing = this.#archive.save(old, 'left');
    if (standing === 'gone') return { left: null };
    const isAbandoned = played && !finished && old.deal !== null && standing !== 'behind' && !isShared;
    const other = { kind: standing === 'unsaved' ? 'unsaved' : 'kept', record: old.snapshot() } as const;
    return { other, left: isAbandoned ? old.variant : played ? null : left };
  }

  #gameFrom(record: SavedGame, inHand?: Game): Game | undefined {
    return inHand?.isLineOf(record) && record.cursor === inHand.moveCount ? inHand : Game.from(this.#engine, record);
  }

  #gameAt(state: string, inHand?: Game): Game {
    const line = parseState(this.#engine, state);
    const game = this.imported(line, line.moves.length);
    return game.state === inHand?.state ? inHand : game;
  }

  /** The way back to what this tab showed before the page was loaded, if that is another game and still unfinished. */
  #wayBack(previous: SavedGame | undefined, shown: Game): OtherGame | undefined {
    if (!previous?.played || previous.id === shown.id) return undefined;
    const record = this.#archive.list().find(({ id }) => id === previous.id);
    if (!record || Game.isOver(this.#engine, record)) return undefined;
    return { kind: this.#tab.unsaved.some(({ id }) => id === record.id) ? 'unsaved' : 'kept', record };
  }
}
