import type { LitElement } from 'lit';
import type { ErrorCode } from '../core/errors.js';
import type { T } from '../locale/core.js';
import type { Messages } from '../locale/translate.js';
import type { Settings } from '../storage/settings.js';
import type { Notice } from '../view/frame.js';
import type { Advisor } from './advisor.js';
import type { Dealer } from './dealer.js';
import type { Dialogs } from './dialogs.js';
import type { Emit, GameErrorDetail } from './events.js';
import type { Keeper } from './keeper.js';
import type { Voice } from './voice.js';

/** How the parts of one element, lazy ones included, reach each other. */
export interface Context {
  readonly host: LitElement & { readonly messages?: Messages };
  readonly keeper: Keeper;
  readonly dealer: Dealer;
  readonly advisor: Advisor;
  readonly voice: Voice;
  readonly dialogs: Dialogs;
  readonly t: T;
  readonly settings: Settings;
  readonly noHints: boolean;
  readonly shareable: boolean;
  readonly emit: Emit;
  /** Tells both the player and the site that something is wrong. */
  report(code: GameErrorDetail['code'], notice: Notice, reason?: ErrorCode): void;
  /** Renders again, and fires the events that are due. */
  refresh(): void;
}
