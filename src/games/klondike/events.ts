import type { EventsOf, Hint as AnyHint } from '../../element/events.js';
import type { Move, Position } from './engine/position.js';

export type KlondikeEventMap = EventsOf<Move, Pick<Position, 'draw'>, { readonly score: number }>;

export type Hint = AnyHint<Move>;
export type DealDetail = KlondikeEventMap['deal']['detail'];
export type MoveDetail = KlondikeEventMap['move']['detail'];
export type HintDetail = KlondikeEventMap['hint']['detail'];
export type WinDetail = KlondikeEventMap['win']['detail'];
export type NextGameDetail = KlondikeEventMap['next-game']['detail'];
