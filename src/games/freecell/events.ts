import type {
  DealFacts,
  DealReason,
  VerdictDetail,
  GameErrorDetail,
  Hint as AnyHint,
  HistoryDetail,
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

interface Details {
  deal: DealDetail;
  move: MoveDetail;
  undo: HistoryDetail;
  redo: HistoryDetail;
  hint: HintDetail;
  verdict: VerdictDetail;
  win: WinDetail;
  'next-game': NextGameDetail;
  pause: InGame;
  resume: InGame;
  'game-error': GameErrorDetail;
}

export type FreecellEventMap = { [Name in keyof Details]: CustomEvent<Details[Name]> };

/** `addEventListener` and `removeEventListener`, as they apply to the element's own events. */
export type Listening = <Name extends keyof FreecellEventMap>(
  name: Name,
  listener: (event: FreecellEventMap[Name]) => unknown,
  options?: boolean | AddEventListenerOptions,
) => void;
