import type { LitElement } from 'lit';
import type { Messages } from '../locale/message.js';

/** The element, as its parts see it. */
export interface Host extends LitElement {
  readonly storageKey?: string | null;
  readonly noStorage: boolean;
  readonly noToolbar: boolean;
  readonly noHints: boolean;
  readonly locked?: string | null;
  readonly shareable: boolean;
  readonly shareUrl?: string | null;
  readonly messages?: Messages;
  paused: boolean;
}
