import type { EventsOf, Hint as AnyHint } from '../../element/events.js';
import type { Move, Position } from './engine/position.js';

export type SpiderEventMap = EventsOf<Move, Pick<Position, 'suits'>, { readonly score: number }>;

export type Hint = AnyHint<Move>;
export type DealDetail = SpiderEventMap['deal']['detail'];
export type MoveDetail = SpiderEventMap['move']['detail'];
export type HintDetail = SpiderEventMap['hint']['detail'];
export type WinDetail = SpiderEventMap['win']['detail'];
export type NextGameDetail = SpiderEventMap['next-game']['detail'];
