/* The coach of any game, and the games of an ordinary, poor player. */
import { STRATEGY as freecell } from '../../src/games/freecell/coach/strategy.ts';
import { STRATEGY as klondike } from '../../src/games/klondike/coach/strategy.ts';
import { STRATEGY as spider } from '../../src/games/spider/coach/strategy.ts';

export { playPoorly } from '../../tools/bench/poor-play.ts';

export const STRATEGIES = { freecell, klondike, spider };
