import type {
  DealFacts,
  DealReason,
  EventsOf,
  Hint as AnyHint,
  InGame,
  MoveFacts,
  WinFacts,
} from '../../element/events.js';
import type { Move } from './engine/position.js';

export type Hint = AnyHint<Move>;

export interface NextGameDetail extends DealFacts {
  readonly cells: number;
}

export interface DealDetail extends NextGameDetail {
  readonly reason: DealReason;
}

export interface MoveDetail extends MoveFacts, Move {}

export interface HintDetail extends InGame, Hint {}

export interface WinDetail extends WinFacts {
  readonly cells: number;
}

export type FreecellEventMap = EventsOf<Move, { readonly cells: number }>;
