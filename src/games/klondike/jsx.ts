/* Opt-in JSX types for React 19: `import type {} from 'freecell-game/klondike/jsx'`. */
import type {} from 'react';
import type { CommonProps, Listeners } from '../../element/jsx.js';
import type { KlondikeEventMap, KlondikeGame } from './element.js';

export interface KlondikeGameProps extends CommonProps<KlondikeGame>, Listeners<KlondikeEventMap> {
  draw?: number | string;
}

declare module 'react' {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- React's types are extended only through this namespace.
  namespace JSX {
    interface IntrinsicElements {
      'klondike-game': KlondikeGameProps;
    }
  }
}
