import type { LitElement } from 'lit';
import type { Messages } from '../locale/message.js';
import type { Owner } from '../play/owner.js';
import type { Announcer } from '../shell/announcer.js';
import type { Commands } from '../shell/commands.js';
import { Daily } from '../shell/daily.js';
import type { DeadEnd } from '../shell/dead-end.js';
import type { Dealer } from '../shell/dealer.js';
import type { Dialogs } from '../shell/dialogs.js';
import type { FocusKeeper } from '../shell/focus.js';
import type { Hints } from '../shell/hints.js';
import type { Pause } from '../shell/pause.js';
import type { Playback } from '../shell/playback.js';
import { Practice } from '../shell/practice.js';
import type { Questions } from '../shell/questions.js';
import type { Verdicts } from '../shell/verdicts.js';
import type { Table } from '../table/table.js';
import type { EventQueue } from './event-queue.js';
import type { Faults } from './faults.js';
import type { Language } from './language.js';
import type { Wishes } from './wishes.js';

/** The element's plain options. */
export interface Host extends LitElement {
  readonly storageKey?: string | null;
  readonly noStorage: boolean;
  readonly noToolbar: boolean;
  readonly noHints: boolean;
  readonly locked?: string | null;
  readonly shareable: boolean;
  readonly shareUrl?: string | null;
  readonly puzzle?: string | number | null;
  paused: boolean;
  readonly messages?: Messages;
}

/** All that one element is made of. It stays in this folder: a part is handed only the others that it needs. */
export interface Parts {
  readonly owner: Owner;
  readonly announcer: Announcer;
  readonly events: EventQueue;
  readonly language: Language;
  readonly faults: Faults;
  readonly table: Table;
  readonly focus: FocusKeeper;
  readonly playback: Playback;
  readonly practice: Practice;
  readonly questions: Questions;
  readonly verdicts: Verdicts;
  readonly hints: Hints;
  readonly deadEnd: DeadEnd;
  readonly dealer: Dealer;
  readonly daily: Daily;
  readonly dialogs: Dialogs;
  readonly pause: Pause;
  readonly wishes: Wishes;
  readonly commands: Commands;
}
