import type { Step } from '../core/engine.js';
import type { SavedGame } from '../storage/games.js';

/** An `auto` move is one that the game makes for the player. It is undone and redone with the move before it. */
export type MoveSource = 'player' | 'api' | 'solver' | 'auto';

/** Another game that the player may have wanted instead of the one just opened. */
export interface OtherGame {
  /**
   * `kept` and `unsaved` are the game that was on the table, as storage took it or did not. `further` is a saved game
   * that has gone on from the position now shown.
   */
  readonly kind: 'kept' | 'unsaved' | 'further';
  readonly record: SavedGame;
}

export interface Opened {
  readonly kind: 'deal';
  readonly reason: 'new' | 'restart' | 'resume';
  readonly other?: OtherGame;
  /** The unfinished game that has just left the table. */
  readonly left?: SavedGame;
  /** The unfinished game that had to go, since there were too many. */
  readonly dropped?: SavedGame;
}

export interface Stepped {
  readonly kind: 'move' | 'undo' | 'redo';
  /** For a jump of several moves, the last one crossed. */
  readonly step: Step;
  readonly source?: MoveSource;
  readonly isFirstWin: boolean;
}

export type PositionChange = Opened | Stepped;

/** What the owner announces. The listeners of one event run in no particular order, and must not change the game. */
export interface OwnerEvents {
  position: [PositionChange];
  /** Another tab or a restored file has won the game in hand, or has gone on with it to this record. */
  elsewhere: [SavedGame | 'won'];
  /** The game has just reached a position with no useful move. */
  deadEnd: [];
  /** The solver has proved the game lost, and the player has been told. */
  lost: [];
  settings: [];
  results: [];
  /** Midnight has passed. */
  date: [];
  /** Follows the events of each change. A listener of this one may start the next change. */
  done: [];
}
