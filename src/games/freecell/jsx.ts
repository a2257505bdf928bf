/* Opt-in JSX types for React 19: `import type {} from 'freecell-game/jsx'`. */
import type {} from 'react';
import type { CommonProps, Listeners } from '../../element/jsx.js';
import type { FreecellEventMap, FreecellGame } from './element.js';

export interface FreecellGameProps extends CommonProps<FreecellGame>, Listeners<FreecellEventMap> {
  cells?: number | string;
  puzzle?: number | string;
}

declare module 'react' {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- React's types are extended only through this namespace.
  namespace JSX {
    interface IntrinsicElements {
      'freecell-game': FreecellGameProps;
    }
  }
}
