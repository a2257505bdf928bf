import type { DetailedHTMLProps, HTMLAttributes } from 'react';
import type { Messages, Settings } from './public-types.js';

/** React passes `onwin={…}` on to `addEventListener('win', …)`. */
type Listeners<Events> = { [Name in keyof Events & string as `on${Name}`]?: (event: Events[Name]) => void };

/** The props of a game's tag in React 19. The build writes each game's `jsx` entry from this. */
export type Props<Game, Events> = CommonProps<Game> &
  Listeners<Events> & { [Name in keyof Game & ('cells' | 'draw' | 'suits' | 'puzzle')]?: number | string };

interface CommonProps<Game> extends DetailedHTMLProps<HTMLAttributes<Game>, Game> {
  deal?: number | string;
  board?: string;
  state?: string;
  messages?: Messages;
  defaults?: Partial<Settings> | string;
  paused?: boolean;
  locked?: 'deal' | 'variant';
  shareable?: boolean;
  'share-url'?: string;
  'storage-key'?: string;
  'no-storage'?: boolean;
  'no-toolbar'?: boolean;
  'no-hints'?: boolean;
}
