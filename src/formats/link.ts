import { isDate } from '../core/dates.js';
import type { MovesAndTime } from '../core/moves-and-time.js';

/*
 * The URL fragment of a shared link:   #<game>=<state>[_d<date>][_<moves>_<seconds>[_h]]
 * The date is that of a daily deal. The moves and seconds are a score to beat. `_h` means that the score was made with help.
 */
const CHALLENGE = /_(\d{1,6})_(\d{1,7})(_h)?$/;
const DAILY = /_d(\d{4}-\d\d-\d\d)$/;

export interface Link {
  readonly state: string;
  readonly daily?: string;
  readonly challenge?: MovesAndTime;
}

/** Undefined if the fragment is not for this game. The state string is not validated until the link is opened. */
export function parseLink(game: string, fragment: string): Link | undefined {
  const prefix = `#${game}=`;
  if (!fragment.startsWith(prefix)) return undefined;
  const challenge = CHALLENGE.exec(fragment);
  const named = fragment.slice(prefix.length, challenge?.index);
  const daily = DAILY.exec(named);
  return {
    state: named.slice(0, daily?.index),
    ...(daily && isDate(daily[1]) && { daily: daily[1] }),
    ...(challenge && {
      challenge: {
        moveCount: Number(challenge[1]),
        elapsed: Number(challenge[2]) * 1000,
        ...(challenge[3] && { assisted: true }),
      },
    }),
  };
}

export function formatLink(game: string, { state, daily, challenge }: Link): string {
  const score = challenge ? [challenge.moveCount, Math.floor(challenge.elapsed / 1000)] : [];
  return `#${game}=${[state, ...(daily ? [`d${daily}`] : []), ...score, ...(challenge?.assisted ? ['h'] : [])].join('_')}`;
}

/** The first link in a message. Whatever follows it, such as a full stop or a bracket, is left out. */
export function findLink(game: string, text: string): Link | undefined {
  const [fragment = ''] = new RegExp(`#${game}=[\\w-]*`).exec(text) ?? [];
  return parseLink(game, fragment);
}
