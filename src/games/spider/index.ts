import { SpiderGame } from './exports.js';

export * from './exports.js';

declare global {
  interface HTMLElementTagNameMap {
    'spider-game': SpiderGame;
  }
}

// A server has no registry, and a page may already have a copy of the game.
if (typeof customElements !== 'undefined' && !customElements.get('spider-game')) {
  customElements.define('spider-game', SpiderGame);
}
