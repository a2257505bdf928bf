/* Opt-in JSX types for React 19: `import type {} from 'freecell-game/spider/jsx'`. */
import type {} from 'react';
import type { CommonProps, Listeners } from '../../element/jsx.js';
import type { SpiderEventMap, SpiderGame } from './element.js';

export interface SpiderGameProps extends CommonProps<SpiderGame>, Listeners<SpiderEventMap> {
  suits?: number | string;
}

declare module 'react' {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- React's types are extended only through this namespace.
  namespace JSX {
    interface IntrinsicElements {
      'spider-game': SpiderGameProps;
    }
  }
}
