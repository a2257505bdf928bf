import { FreecellError } from './errors.js';

/* What the state strings of all games have in common. */

export const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789';

/** A state string starts with its game's name, which FreeCell's leave out. */
const ANY_STATE = /(?:^|#[a-z]+=)(?:([a-z]{1,20})-)?v\d+-\d-/;

/** Throws `bad-state`, with the game's name as its `text`, for a state string or a link of any game but this one. */
export function refuseOtherGames(game: string, text: string): void {
  const match = ANY_STATE.exec(String(text).trim());
  const owner = match ? (match[1] ?? 'freecell') : game;
  if (owner !== game)
    throw new FreecellError('bad-state', `The state is from another game: ${owner}.`, { text: owner });
}

/** Turns any fault into `bad-state`. */
export function readingState<Result>(read: () => Result): Result {
  try {
    return read();
  } catch (cause) {
    throw new FreecellError('bad-state', `The state cannot be read. ${(cause as Error).message}`);
  }
}
