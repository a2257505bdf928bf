import type { PropertyDeclarations } from 'lit';
import { SolitaireElement } from '../../element/solitaire-element.js';
import type { Move, Position } from './engine/position.js';
import type { Listening } from './events.js';
import { FREECELL } from './freecell.js';

/**
 * A whole game of FreeCell.
 *
 * @tagname freecell-game
 */
export class FreecellGame extends SolitaireElement<Position, Move> {
  static override properties: PropertyDeclarations = { cells: { noAccessor: true } };

  /** @internal */
  declare addEventListener: Listening & HTMLElement['addEventListener'];
  /** @internal */
  declare removeEventListener: Listening & HTMLElement['removeEventListener'];

  constructor() {
    super(FREECELL);
  }

  /** The number of free cells, 0 to 4. */
  get cells(): number {
    return this.variant;
  }

  set cells(cells: number | string | null | undefined) {
    this.variant = cells;
  }
}
