/* Opt-in JSX types for React 19: `import type {} from 'freecell-game/jsx'`. */
import type { DetailedHTMLProps, HTMLAttributes } from 'react';
import type { FreecellEventMap, FreecellGame, Messages, Settings } from './exports.js';

/** React passes `onwin={…}` on to `addEventListener('win', …)`. */
type Listeners = { [Name in keyof FreecellEventMap as `on${Name}`]?: (event: FreecellEventMap[Name]) => void };

export interface FreecellGameProps extends DetailedHTMLProps<HTMLAttributes<FreecellGame>, FreecellGame>, Listeners {
  deal?: number | string;
  cells?: number | string;
  board?: string;
  state?: string;
  messages?: Messages;
  defaults?: Partial<Settings> | string;
  paused?: boolean;
  shareable?: boolean;
  'storage-key'?: string;
  'no-storage'?: boolean;
  'no-toolbar'?: boolean;
  'no-hints'?: boolean;
}

declare module 'react' {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- React's types are extended only through this namespace.
  namespace JSX {
    interface IntrinsicElements {
      'freecell-game': FreecellGameProps;
    }
  }
}
