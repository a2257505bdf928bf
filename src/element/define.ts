import type { LitElement } from 'lit';
import type { Move, Position } from '../core/position.js';
import type { GameDescription } from '../games/description.js';
import { SolitaireElement } from './solitaire-element.js';
import { sheetsOf } from './view.js';

/** The class of a game's element. `Members` types what is its own: its variant, any score, and its events. */
export type GameElementClass<P extends Position, M extends Move, Members> = (new () => Members &
  SolitaireElement<P, M>) &
  Pick<typeof LitElement, 'styles' | 'properties' | 'observedAttributes'>;

/** Makes an element of a game's description. Its variant is an attribute and a property, under the engine's name for it. */
export function defineGame<P extends Position, M extends Move, Members = object>(
  game: GameDescription<P, M>,
): GameElementClass<P, M, Members> {
  const { variantName, score } = game.engine;
  class GameElement extends SolitaireElement<P, M> {
    static override styles = sheetsOf(game);
    static override properties = { [variantName]: { noAccessor: true } };

    static {
      Object.defineProperty(this.prototype, variantName, {
        get(this: GameElement) {
          return this.inHand.variant;
        },
        set(this: GameElement, variant: number | string | null | undefined) {
          this.requestVariant(variant);
        },
      });
      if (score) {
        Object.defineProperty(this.prototype, 'score', {
          get(this: GameElement) {
            return this.inHand.score;
          },
        });
      }
    }

    constructor() {
      super(game);
    }
  }
  return GameElement as unknown as GameElementClass<P, M, Members>;
}

/** A server has no registry, and a page may already have a copy of the game. */
export function register(tag: string, element: CustomElementConstructor): void {
  if (typeof customElements !== 'undefined' && !customElements.get(tag)) customElements.define(tag, element);
}
