import { register } from '../../element/define.js';
import { FreecellGame } from './element.js';

export * from './element.js';

declare global {
  interface HTMLElementTagNameMap {
    'freecell-game': FreecellGame;
  }
}

register('freecell-game', FreecellGame);
