import { FreecellGame } from './exports.js';

export * from './exports.js';

declare global {
  interface HTMLElementTagNameMap {
    'freecell-game': FreecellGame;
  }
}

// A server has no registry, and a page may already have a copy of the game.
if (typeof customElements !== 'undefined' && !customElements.get('freecell-game')) {
  customElements.define('freecell-game', FreecellGame);
}
