/* The fragment of a shared link:   #<game>=<state>[_<moves>_<seconds>[_h]]   with a score to beat; `h` if it had help. */
const SCORE = /_(\d{1,6})_(\d{1,7})(_h)?$/;

export interface Score {
  readonly moveCount: number;
  readonly elapsed: number;
  readonly assisted?: boolean;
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
  return score
    ? {
        state,
        score: { moveCount: Number(score[1]), elapsed: Number(score[2]) * 1000, ...(score[3] && { assisted: true }) },
      }
    : { state };
}
