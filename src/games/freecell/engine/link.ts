/* The fragment of a shared link:   #freecell=<state>[_<moves>_<seconds>]   with an optional score to beat. */
const PREFIX = '#freecell=';
const SCORE = /_(\d{1,6})_(\d{1,7})$/;

export interface Link {
  readonly state: string;
  readonly score?: { readonly moveCount: number; readonly elapsed: number };
}

export const formatLink = ({ state, score }: Link): string =>
  `${PREFIX}${state}${score ? `_${score.moveCount}_${Math.floor(score.elapsed / 1000)}` : ''}`;

/** Nothing if the fragment is not ours. Its state is checked only when it is opened. */
export function parseLink(fragment: string): Link | undefined {
  if (!fragment.startsWith(PREFIX)) return undefined;
  const score = SCORE.exec(fragment);
  const state = fragment.slice(PREFIX.length, score?.index);
  return score ? { state, score: { moveCount: Number(score[1]), elapsed: Number(score[2]) * 1000 } } : { state };
}

/** The first link in a message. Whatever follows it, such as a full stop or a bracket, is left out. */
export function findLink(text: string): Link | undefined {
  const [fragment = ''] = new RegExp(`${PREFIX}[\\w-]*`).exec(text) ?? [];
  return parseLink(fragment);
}
