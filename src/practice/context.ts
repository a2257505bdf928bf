import type { Advisor } from '../advice/advisor.js';
import type { OpenViewer } from '../advice/viewer.js';
import type { GameDescription } from '../games/description.js';
import type { Owner } from '../play/owner.js';
import type { Announcer } from '../shell/announcer.js';
import type { Table } from '../table/table.js';
import type { Stage } from './stage.js';

/** What an exercise works with. */
export interface Context {
  readonly game: GameDescription;
  readonly owner: Owner;
  readonly stage: Stage;
  readonly table: Pick<Table, 'point'>;
  readonly advisor: Advisor;
  readonly announcer: Announcer;
  /** The viewer is a download of its own, which Watch shares, so an exercise does not import it. */
  readonly openViewer: OpenViewer;
  /** Called when a numbered puzzle is solved. */
  readonly solved: (number: number, firstTry: boolean) => void;
}
