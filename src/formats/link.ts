import type { MovesAndTime } from '../core/moves-and-time.js';

/*
 * The URL fragment of a shared link:   #<game>=<state>[_<moves>_<seconds>[_h]]
 * The moves and seconds are a score to beat. `_h` means that the score was made with help.
 */
const CHALLENGE = /_(\d{1,6})_(\d{1,7})(_h)?$/;

export interface Link {
  readonly state: string;
  readonly challenge?: MovesAndTime;
}

/** Undefined if the fragment is not for this game. The state string is not validated until the link is opened. */
export function parseLink(game: string, fragment: string): Link | undefined {
  const prefix = `#${game}=`;
  if (!fragment.startsWith(prefix)) return undefined;
  const challenge = CHALLENGE.exec(fragment);
  const state = fragment.slice(prefix.length, challenge?.index);
  return challenge
    ? {
        state,
        challenge: {
          moveCount: Number(challenge[1]),
          elapsed: Number(challenge[2]) * 1000,
          ...(challenge[3] && { assisted: true }),
        },
      }
    : { state };
}

export const formatLink = (game: string, { state, challenge }: Link): string =>
  `#${game}=${state}${challenge ? `_${challenge.moveCount}_${Math.floor(challenge.elapsed / 1000)}${challenge.assisted ? '_h' : ''}` : ''}`;

/** The first link in a message. Whatever follows it, such as a full stop or a bracket, is left out. */
export function findLink(game: string, text: string): Link | undefined {
  const [fragment = ''] = new RegExp(`#${game}=[\\w-]*`).exec(text) ?? [];
  return parseLink(game, fragment);
}
