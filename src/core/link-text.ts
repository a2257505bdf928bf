import { type Link, parseLink } from './link.js';

/* Links in what a player sends and pastes. */

export const formatLink = (game: string, { state, score }: Link): string =>
  `#${game}=${state}${score ? `_${score.moveCount}_${Math.floor(score.elapsed / 1000)}${score.assisted ? '_h' : ''}` : ''}`;

/** The first link in a message. Whatever follows it, such as a full stop or a bracket, is left out. */
export function findLink(game: string, text: string): Link | undefined {
  const [fragment = ''] = new RegExp(`#${game}=[\\w-]*`).exec(text) ?? [];
  return parseLink(game, fragment);
}
