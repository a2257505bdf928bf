import type { PropertyDeclarations } from 'lit';
import { defineGame } from '../../element/define.js';
import type { EventMapOf, Listened } from '../../element/events.js';
import type { Hint as AnyHint } from '../../advice/hints.js';
import type { Move, Position } from './engine/position.js';
import { FREECELL } from './game.js';

export type * from '../../element/public-types.js';
export type { PuzzleDetail } from '../../element/events.js';
export type { Card, Move, Pile, Position } from './engine/index.js';
export type { Solution, SolveOptions } from './solver/index.js';

export type FreecellEventMap = EventMapOf<Move, { readonly cells: number }>;
export type Hint = AnyHint<Move>;
export type DealDetail = FreecellEventMap['deal']['detail'];
export type MoveDetail = FreecellEventMap['move']['detail'];
export type HintDetail = FreecellEventMap['hint']['detail'];
export type WinDetail = FreecellEventMap['win']['detail'];
export type NextGameDetail = FreecellEventMap['next-game']['detail'];

interface Members extends Listened<FreecellEventMap> {
  /** The number of free cells, 0 to 4. */
  get cells(): number;
  set cells(cells: number | string | null | undefined);
}

/**
 * A whole game of FreeCell.
 *
 * @tagname freecell-game
 * @attr {number} cells - The number of free cells, 0 to 4.
 * @prop {number} cells - The number of free cells, 0 to 4.
 * @fires {CustomEvent<PuzzleDetail>} puzzle - A puzzle was solved.
 * @csspart cell - Each free cell.
 */
export class FreecellGame extends defineGame<Position, Move, Members>(FREECELL) {
  static override properties: PropertyDeclarations = { puzzle: { noAccessor: true } };

  /** The number of the puzzle that shows over the game; null if none does. Takes a number, or `daily`. */
  get puzzle(): number | null {
    return this.shownPuzzle;
  }

  set puzzle(puzzle: number | string | null | undefined) {
    this.requestPuzzle(puzzle);
  }
}
