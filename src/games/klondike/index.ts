import { KlondikeGame } from './exports.js';

export * from './exports.js';

declare global {
  interface HTMLElementTagNameMap {
    'klondike-game': KlondikeGame;
  }
}

// A server has no registry, and a page may already have a copy of the game.
if (typeof customElements !== 'undefined' && !customElements.get('klondike-game')) {
  customElements.define('klondike-game', KlondikeGame);
}
