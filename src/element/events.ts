import type { Card } from '../core/cards.js';
import type { ErrorCode } from '../core/errors.js';
import type { Move } from '../games/freecell/engine/position.js';

export type MoveSource = 'player' | 'api' | 'solver';

/** With `unknown`, any move is unchecked. `cancelled` means that the position changed first. */
export type HintStatus = 'winnable' | 'lost' | 'unknown' | 'cancelled' | 'disabled';

export interface Hint {
  readonly move: Move | null;
  readonly status: HintStatus;
}

/** `deal` is null for a custom board. */
interface InGame {
  readonly deal: number | null;
}

export interface DealDetail extends InGame {
  readonly cells: number;
}

export interface HistoryDetail extends InGame {
  readonly moveCount: number;
}

export interface MoveDetail extends HistoryDetail, Move {
  readonly cards: readonly Card[];
  /** The cards that then went home by themselves. */
  readonly auto: readonly Card[];
  readonly source: MoveSource;
}

export interface HintDetail extends InGame, Hint {}

export interface WinDetail extends DealDetail, HistoryDetail {
  /** In milliseconds. */
  readonly elapsed: number;
  readonly hintsUsed: number;
  readonly undosUsed: number;
  /** Whether the player saw any solver advice. */
  readonly assisted: boolean;
  /** What `replay` checks. */
  readonly state: string;
}

export interface GameErrorDetail {
  readonly code:
    'bad-deal' | 'bad-cells' | 'bad-board' | 'bad-state' | 'solver-unavailable' | 'storage-unavailable' | 'load-failed';
  /** In the game's language. */
  readonly message: string;
  /** For a bad board, the engine's code for the fault. */
  readonly reason?: ErrorCode;
}

export interface Details {
  deal: DealDetail;
  move: MoveDetail;
  undo: HistoryDetail;
  redo: HistoryDetail;
  hint: HintDetail;
  win: WinDetail;
  'game-error': GameErrorDetail;
}

export type FreecellEventMap = { [Name in keyof Details]: CustomEvent<Details[Name]> };

/** `addEventListener` and `removeEventListener`, as they apply to the element's own events. */
export type Listening = <Name extends keyof FreecellEventMap>(
  name: Name,
  listener: (event: FreecellEventMap[Name]) => unknown,
  options?: boolean | AddEventListenerOptions,
) => void;

export type Emit = <Name extends keyof Details>(name: Name, detail: Details[Name]) => void;
