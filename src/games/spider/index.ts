import { register } from '../../element/define.js';
import { SpiderGame } from './element.js';

export * from './element.js';

declare global {
  interface HTMLElementTagNameMap {
    'spider-game': SpiderGame;
  }
}

register('spider-game', SpiderGame);
