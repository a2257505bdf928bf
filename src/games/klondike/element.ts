import type { CSSResultGroup, PropertyDeclarations } from 'lit';
import type { Listening } from '../../element/events.js';
import { SolitaireElement } from '../../element/solitaire-element.js';
import { stockStyles } from '../../table/stock/styles.js';
import type { Move, Position } from './engine/position.js';
import type { KlondikeEventMap } from './events.js';
import { KLONDIKE } from './klondike.js';
import { styles } from './styles.js';

/**
 * A whole game of Klondike.
 *
 * @tagname klondike-game
 * @csspart back - The back of each card.
 * @csspart stock - The stock.
 * @csspart waste - The waste.
 * @cssprop --freecell-back - The colour of the cards' backs.
 */
export class KlondikeGame extends SolitaireElement<Position, Move> {
  static override styles: CSSResultGroup = [SolitaireElement.styles, stockStyles, styles];
  static override properties: PropertyDeclarations = { draw: { noAccessor: true } };

  /** @internal */
  declare addEventListener: Listening<KlondikeEventMap> & HTMLElement['addEventListener'];
  /** @internal */
  declare removeEventListener: Listening<KlondikeEventMap> & HTMLElement['removeEventListener'];

  constructor() {
    super(KLONDIKE);
  }

  /** How many cards the stock gives at a time: 1 or 3. */
  get draw(): number {
    return this.variant;
  }
  set draw(draw: number | string | null | undefined) {
    this.variant = draw;
  }

  get score(): number {
    return this.points;
  }
}
