import type { PropertyDeclarations } from 'lit';
import type { Listening } from '../../element/events.js';
import { SolitaireElement } from '../../element/solitaire-element.js';
import type { Move, Position } from './engine/position.js';
import type { FreecellEventMap } from './events.js';
import { FREECELL } from './freecell.js';

/**
 * A whole game of FreeCell.
 *
 * @tagname freecell-game
 * @csspart cell - Each free cell.
 */
export class FreecellGame extends SolitaireElement<Position, Move> {
  static override properties: PropertyDeclarations = { cells: { noAccessor: true } };

  /** @internal */
  declare addEventListener: Listening<FreecellEventMap> & HTMLElement['addEventListener'];
  /** @internal */
  declare removeEventListener: Listening<FreecellEventMap> & HTMLElement['removeEventListener'];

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
