import type { Score } from '../core/score.js';

/* The fragment of a shared link:   #<game>=<state>[_<moves>_<seconds>[_h]]   with a score to beat; `h` if it had help. */
const SCORE = /_(\d{1,6})_(\d{1,7})(_h)?$/;

export interface Link {
  readonly state: string;
  readonly score?: Score;
}

/** Nothing if the fragment is not this game's. Its state is checked only when it is opened. */
export function parseLink(game: string, fragment: string): Link | undefined {
  const prefix = `#${game}=`;
  if (!fragment.startsWith(prefix)) return undefined;
  const score = SCORE.exec(fragment);
  const state = fragment.slice(prefix.length, score?.index);
  return score
    ? {
        state,
        score: { moveCount: Number(score[1]), elapsed: Number(score[2]) * 1000, ...(score[3] && { assisted: true }) },
      }
    : { state };
}

export const formatLink = (game: string, { state, score }: Link): string =>
  `#${game}=${state}${score ? `_${score.moveCount}_${Math.floor(score.elapsed / 1000)}${score.assisted ? '_h' : ''}` : ''}`;

/** The first link in a message. Whatever follows it, such as a full stop or a bracket, is left out. */
export function findLink(game: string, text: string): Link | undefined {
  const [fragment = ''] = new RegExp(`#${game}=[\\w-]*`).exec(text) ?? [];
  return parseLink(game, fragment);
}
