import type { CSSResult, LitElement, ReactiveController } from 'lit';
import { Emitter } from '../core/emitter.js';
import { type T, wording } from '../locale/translate.js';
import type { Owner } from '../play/owner.js';
import { adoptStyles } from './adopt-styles.js';
import type { Announcer } from './announcer.js';
import type { FocusKeeper } from './focus.js';

export type DialogName =
  | 'newGame'
  | 'menu'
  | 'settings'
  | 'statistics'
  | 'find'
  | 'share'
  | 'ownGame'
  | 'copyGame'
  | 'solve'
  | 'help'
  | 'learn'
  | 'review'
  | 'calendar'
  | 'backup';

export interface Dialog {
  readonly sheets: readonly CSSResult[];
  readonly view: (t: T) => unknown;
  /** Called when it goes away, to end its work. */
  readonly closed?: () => void;
}

/** Hears Android's Back, and Escape wherever the focus is. TypeScript has no type for it yet, and Safari has none at all. */
interface CloseWatcher extends EventTarget {
  destroy(): void;
}
declare const CloseWatcher: (new () => CloseWatcher) | undefined;

/** What a dialog is about, where that is not the game in hand: a variant, or the id of a past game. */
export interface Subject {
  readonly variant?: number;
  readonly past?: string;
}

/** Downloads and makes a dialog. Gives nothing if this game has no such dialog. */
type MakeDialog = (name: DialogName, subject: Subject) => Promise<Dialog | undefined>;

interface Ports {
  readonly owner: Owner;
  readonly announcer: Announcer;
  readonly focus: FocusKeeper;
}

/** Shows one dialog at a time. It emits `change` as one comes or goes, and `failed` if one cannot be downloaded. */
export class Dialogs extends Emitter<{ change: []; failed: [DialogName, unknown] }> implements ReactiveController {
  current?: Dialog;
  readonly #host: LitElement;
  readonly #ports: Ports;
  /** Counts openings, closings and changes of the game, so that a slow download does not open over what came after it. */
  #turn = 0;
  #make?: MakeDialog;
  #watcher?: CloseWatcher;

  constructor(host: LitElement, ports: Ports) {
    super();
    this.#host = host;
    this.#ports = ports;
    host.addController(this);
    ports.owner.on('position', () => this.#turn++);
  }

  /** Registers what makes the dialogs. Those use the features that open them, so they cannot be given to the constructor. */
  provide(make: MakeDialog): void {
    this.#make = make;
  }

  readonly open = async (name: DialogName, subject: Subject = {}): Promise<void> => {
    const turn = ++this.#turn;
    let dialog: Dialog | undefined;
    try {
      const making = Promise.resolve(this.#make?.(name, subject));
      dialog = await this.#ports.announcer.meanwhile(making, { text: wording('loading') });
    } catch (error) {
      if (error instanceof RangeError) throw error;
      this.emit('failed', name, error);
    }
    if (turn === this.#turn) this.#show(dialog);
    else dialog?.closed?.();
  };

  readonly close = (): void => {
    this.#turn++;
    this.#show(undefined);
  };

  /** Makes an action close the dialog first, and leave the focus on the board, where play goes on. */
  readonly atTable =
    <Given extends unknown[]>(act: (...given: Given) => unknown) =>
    (...given: Given): void => {
      this.#ports.focus.forgetOpener();
      this.close();
      act(...given);
    };

  readonly redraw = (): void => this.#host.requestUpdate();

  hostDisconnected(): void {
    this.#watcher?.destroy();
    // A dialog with work of its own cannot outlive the page.
    if (this.current?.closed) this.close();
  }

  #show(dialog: Dialog | undefined): void {
    if (dialog === this.current) return;
    adoptStyles(this.#host, dialog?.sheets ?? []);
    this.current?.closed?.();
    this.current = dialog;
    this.#watcher?.destroy();
    this.#watcher = dialog && typeof CloseWatcher === 'function' ? new CloseWatcher() : undefined;
    this.#watcher?.addEventListener('close', this.close);
    this.#ports.focus.dialogChanged(Boolean(dialog));
    this.emit('change');
    this.redraw();
  }
}
