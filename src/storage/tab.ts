import { gameIn, type SavedGame } from './games.js';
import { amount, type Fields, listIn, type Records } from './records.js';
import { formatResults, parseResults, type Result } from './result.js';

const ADDRESSES_KEPT = 10;

/** A game as one tab has it, which may be ahead of its saved record or behind it. */
export interface Snapshot extends SavedGame {
  /** The moves in the stored record when this tab last read or wrote it, as a state string. Empty if there was no record. */
  readonly base: string;
  /** Whether a move has been made since `base` was stored. */
  readonly hasMoved: boolean;
}

export interface Unwritten {
  readonly variant: number;
  readonly result: Result;
}

/** Where an element is in its tab. Frames of one origin share their `sessionStorage`. */
export interface Place {
  /** The way down to its frame, as in `0.2`. Empty in the top page. */
  readonly frame: string;
  /** Among the elements of that page. */
  readonly number: number;
}

interface Visit {
  readonly address: string;
  readonly game: Snapshot;
}

function snapshotsIn(fields: Fields): Snapshot[] {
  const game = gameIn(fields);
  return game
    ? [{ ...game, base: typeof fields.base === 'string' ? fields.base : '', hasMoved: fields.hasMoved === true }]
    : [];
}

/**
 * What one element remembers through its tab's reloads: the game that it showed at each address, and whatever
 * `localStorage` has not taken yet. It is held in memory, so it works without `sessionStorage` until the page closes.
 */
export class Tab {
  unsaved: Snapshot[] = [];
  unwritten: Unwritten[] = [];
  /** The latest first. */
  #visits: Visit[] = [];
  readonly #records: Records;
  readonly #name: string;

  constructor(records: Records, { frame, number }: Place) {
    this.#records = records;
    this.#name = frame ? `tab:${number}@${frame}` : `tab:${number}`;
    // Format 2 did not tell frames apart, so a frame starts from that record until it has its own.
    if (frame) this.#take(`tab:${number}`);
    this.read();
  }

  read(): void {
    this.#take(this.#name);
  }

  #take(name: string): void {
    const { visits, unsaved, unwritten } = this.#records.read(name) ?? {};
    if (!visits) return;
    this.#visits = listIn(visits).flatMap(({ address, game }) =>
      snapshotsIn(Object(game) as Fields).map((snapshot) => ({ address: String(address), game: snapshot })),
    );
    this.unsaved = listIn(unsaved).flatMap(snapshotsIn);
    this.unwritten = listIn(unwritten).flatMap(({ variant, row }) =>
      parseResults(row).map((result) => ({ variant: amount(variant), result })),
    );
  }

  get latest(): Snapshot | undefined {
    return this.#visits.at(0)?.game;
  }

  gameAt(address: string): Snapshot | undefined {
    return this.#visits.find((visit) => visit.address === address)?.game;
  }

  gameWith(id: string): Snapshot | undefined {
    return this.#visits.find(({ game }) => game.id === id)?.game;
  }

  /** Brings up to date every visit that showed the game with this id. */
  update(id: string, game: Snapshot): void {
    this.#visits = this.#visits.map((visit) => (visit.game.id === id ? { ...visit, game } : visit));
  }

  /** Notes the game on the table, and writes everything down. */
  show(address: string, game: Snapshot): void {
    const others = this.#visits.filter((visit) => visit.address !== address);
    this.#visits = [{ address, game }, ...others].slice(0, ADDRESSES_KEPT);
    const unwritten = this.unwritten.map(({ variant, result }) => ({ variant, row: formatResults([result]) }));
    const isWritten = this.#records.write(this.#name, { visits: this.#visits, unsaved: this.unsaved, unwritten });
    // An outdated record would bring back an earlier position.
    if (!isWritten) this.#records.write(this.#name, undefined);
  }
}
