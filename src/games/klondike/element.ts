import { defineGame } from '../../element/define.js';
import type { EventMapOf, Listened } from '../../element/events.js';
import type { Hint as AnyHint } from '../../advice/hints.js';
import type { Move, Position } from './engine/position.js';
import { KLONDIKE } from './game.js';

export type * from '../../element/public-types.js';
export type { Card, Move, Pile, Position } from './engine/index.js';
export type { Solution, SolveOptions } from './solver/index.js';

export type KlondikeEventMap = EventMapOf<Move, Pick<Position, 'draw'>, { readonly score: number }>;
export type Hint = AnyHint<Move>;
export type DealDetail = KlondikeEventMap['deal']['detail'];
export type MoveDetail = KlondikeEventMap['move']['detail'];
export type HintDetail = KlondikeEventMap['hint']['detail'];
export type WinDetail = KlondikeEventMap['win']['detail'];
export type NextGameDetail = KlondikeEventMap['next-game']['detail'];

interface Members extends Listened<KlondikeEventMap> {
  /** How many cards the stock gives at a time: 1 or 3. */
  get draw(): number;
  set draw(draw: number | string | null | undefined);
  readonly score: number;
}

/**
 * A whole game of Klondike.
 *
 * @tagname klondike-game
 * @attr {number} draw - How many cards the stock gives at a time: 1 or 3.
 * @prop {number} draw - How many cards the stock gives at a time: 1 or 3.
 * @prop {number} score - The score so far. Read-only.
 * @csspart stock - The stock.
 * @csspart waste - The waste.
 */
export class KlondikeGame extends defineGame<Position, Move, Members>(KLONDIKE) {}
