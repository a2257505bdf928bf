import { register } from '../../element/define.js';
import { KlondikeGame } from './element.js';

export * from './element.js';

declare global {
  interface HTMLElementTagNameMap {
    'klondike-game': KlondikeGame;
  }
}

register('klondike-game', KlondikeGame);
