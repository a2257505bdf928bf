import { amount, type Shelf } from './shelf.js';

/** What is known of a game beside its moves. */
export interface Tally {
  hintsUsed: number;
  undosUsed: number;
  /** The player saw solver advice. */
  assisted: boolean;
  /** It began with moves that someone else may have made. */
  imported: boolean;
  /** It has counted as played, and its clock has started. */
  played: boolean;
  /** It has counted as won. */
  finished: boolean;
  /** The cell count of the unfinished game that was left for this one: that streak ends with this one's first move. */
  left: number | null;
}

export interface SavedGame extends Readonly<Tally> {
  readonly id: string;
  /** A state string of the whole line, undone moves included. */
  readonly state: string;
  /** How many of those moves stand played. */
  readonly cursor: number;
  readonly elapsed: number;
  /** When it was saved, in ms since 1970. */
  readonly saved: number;
}

const RECORD = /^game:(\w+)$/;
/** Twenty unfinished games, and the one in hand. */
const GAMES_KEPT = 21;

export function readGame(shelf: Shelf, id: string): SavedGame | undefined {
  const fields = shelf.read(`game:${id}`);
  if (typeof fields.state !== 'string') return undefined;
  return {
    id,
    state: fields.state,
    cursor: amount(fields.cursor),
    elapsed: amount(fields.elapsed),
    saved: amount(fields.saved),
    hintsUsed: amount(fields.hintsUsed),
    undosUsed: amount(fields.undosUsed),
    assisted: fields.assisted === true,
    imported: fields.imported === true,
    played: fields.played === true,
    finished: fields.finished === true,
    left: typeof fields.left === 'number' ? amount(fields.left) : null,
  };
}

/** The latest first. Their moves are not checked until one is opened. */
export const listGames = (shelf: Shelf): SavedGame[] =>
  shelf
    .names()
    .flatMap((name) => {
      const id = RECORD.exec(name)?.[1];
      return (id && readGame(shelf, id)) || [];
    })
    .sort((a, b) => b.saved - a.saved);

export const removeGame = (shelf: Shelf, id: string): void => shelf.write(`game:${id}`);

export function writeGame(shelf: Shelf, { id, ...fields }: SavedGame): void {
  const isNew = !readGame(shelf, id);
  shelf.write(`game:${id}`, fields);
  if (!isNew) return;
  const others = listGames(shelf).filter((game) => game.id !== id);
  for (const game of others.slice(GAMES_KEPT - 1)) removeGame(shelf, game.id);
}
