/* The fragment of a shared link:   #<game>=<state>[_<moves>_<seconds>]   with an optional score to beat. */
const SCORE = /_(\d{1,6})_(\d{1,7})$/;

export interface Score {
  readonly moveCount: number;
  readonly elapsed: number;
}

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
  return score ? { state, score: { moveCount: Number(score[1]), elapsed: Number(score[2]) * 1000 } } : { state };
}
