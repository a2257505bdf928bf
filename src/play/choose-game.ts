import type { Engine } from '../core/engine.js';
import { continues, summarise } from '../formats/state.js';
import type { Ended } from '../storage/ended.js';
import type { SavedGame } from '../storage/games.js';

/** The game that the address or the site names, as state strings. The first field that is present decides. */
export interface Ask {
  readonly link?: string;
  readonly state?: string;
  /** A deal or a board, before its first move. */
  readonly start?: string;
  /** Present only if the site names one. */
  readonly variant?: number;
}

export interface Known {
  /** What this tab last showed at this address. */
  readonly here?: SavedGame;
  /** What this tab last showed at any address. */
  readonly latest?: SavedGame;
  /** The saved games and those that have ended, each with the latest first. */
  readonly saved: readonly SavedGame[];
  readonly ended: readonly Ended[];
  /** The ids of the games that other elements of the page have open. */
  readonly taken: readonly string[];
  /** Whether the saved moves still replay. Slow, so it is checked last. */
  readonly replays: (game: SavedGame) => boolean;
}

export type Opening =
  | { readonly reason: 'tab' | 'saved'; readonly game: SavedGame }
  /** `further` is a saved game that has gone on from that state. */
  | { readonly reason: 'asked'; readonly state: string; readonly further?: SavedGame }
  | { readonly reason: 'random' };

/** Decides which game to show. */
export function chooseGame(engine: Engine, ask: Ask, { here, latest, saved, ended, taken, replays }: Known): Opening {
  const known = (fits: (game: SavedGame) => boolean, among = saved): Opening | undefined => {
    const game = [latest, here, ...among].find((each) => each && fits(each) && replays(each));
    return game && { reason: game === latest || game === here ? 'tab' : 'saved', game };
  };
  /** Of the games that fit, a saved one that is older than one that has ended waits under Continue. */
  const lastPlayed = (fits: (game: Ended) => boolean): Opening | undefined => {
    const since = ended.find(fits)?.saved ?? 0;
    return known(
      fits,
      saved.filter((game) => game.saved >= since && (ask.start || !taken.includes(game.id))),
    );
  };
  const { link, start, variant } = ask;
  // A tab that has been at a link's address has followed the link already, and may have gone on from it.
  if (link && here && replays(here)) return { reason: 'tab', game: here };

  const state = link ?? ask.state;
  if (state) {
    const moveCount = summarise(engine, state)?.moveCount;
    const passes = (game: SavedGame): boolean => continues(game.state, state);
    const same = known((game) => passes(game) && game.cursor === moveCount);
    return same ?? { reason: 'asked', state, further: saved.find(passes) };
  }
  if (start) return lastPlayed((game) => continues(game.state, start)) ?? { reason: 'asked', state: start };

  const isOfVariant = (game: Ended): boolean =>
    variant === undefined || summarise(engine, game.state)?.variant === variant;
  return lastPlayed(isOfVariant) ?? { reason: 'random' };
}
