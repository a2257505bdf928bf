import { defineGame } from '../../element/define.js';
import type { EventMapOf, Listened } from '../../element/events.js';
import type { Hint as AnyHint } from '../../advice/hints.js';
import type { Move, Position } from './engine/position.js';
import { SPIDER } from './game.js';

export type * from '../../element/public-types.js';
export type { Card, Move, Pile, Position } from './engine/index.js';
export type { Solution, SolveOptions } from './solver/index.js';

export type SpiderEventMap = EventMapOf<Move, Pick<Position, 'suits'>, { readonly score: number }>;
export type Hint = AnyHint<Move>;
export type DealDetail = SpiderEventMap['deal']['detail'];
export type MoveDetail = SpiderEventMap['move']['detail'];
export type HintDetail = SpiderEventMap['hint']['detail'];
export type WinDetail = SpiderEventMap['win']['detail'];
export type NextGameDetail = SpiderEventMap['next-game']['detail'];

interface Members extends Listened<SpiderEventMap> {
  /** How many suits are in play: 1, 2 or 4. */
  get suits(): number;
  set suits(suits: number | string | null | undefined);
  readonly score: number;
}

/**
 * A whole game of Spider.
 *
 * @tagname spider-game
 * @attr {number} suits - How many suits are in play: 1, 2 or 4.
 * @prop {number} suits - How many suits are in play: 1, 2 or 4.
 * @prop {number} score - The score so far. Read-only.
 * @csspart stock - The stock.
 */
export class SpiderGame extends defineGame<Position, Move, Members>(SPIDER) {}
