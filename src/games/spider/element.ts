import type { CSSResultGroup, PropertyDeclarations } from 'lit';
import type { Listening } from '../../element/events.js';
import { SolitaireElement } from '../../element/solitaire-element.js';
import { stockStyles } from '../../table/stock/styles.js';
import type { Move, Position } from './engine/position.js';
import type { SpiderEventMap } from './events.js';
import { SPIDER } from './spider.js';
import { styles } from './styles.js';

/**
 * A whole game of Spider.
 *
 * @tagname spider-game
 * @csspart back - The back of each card.
 * @csspart stock - The stock.
 * @cssprop --freecell-back - The colour of the cards' backs.
 */
export class SpiderGame extends SolitaireElement<Position, Move> {
  static override styles: CSSResultGroup = [SolitaireElement.styles, stockStyles, styles];
  static override properties: PropertyDeclarations = { suits: { noAccessor: true } };

  /** @internal */
  declare addEventListener: Listening<SpiderEventMap> & HTMLElement['addEventListener'];
  /** @internal */
  declare removeEventListener: Listening<SpiderEventMap> & HTMLElement['removeEventListener'];

  constructor() {
    super(SPIDER);
  }

  /** How many suits are in play: 1, 2 or 4. */
  get suits(): number {
    return this.variant;
  }
  set suits(suits: number | string | null | undefined) {
    this.variant = suits;
  }

  get score(): number {
    return this.points;
  }
}
