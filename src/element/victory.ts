import type { LitElement } from 'lit';
import type { T } from '../locale/translate.js';
import type * as Win from '../panels/win.js';
import { adopt } from './sheets.js';

/** Shows the win panel, which is downloaded at the first win. */
export class Victory {
  loading?: Promise<void>;
  readonly #host: LitElement;
  readonly #failed: () => void;
  #module?: typeof Win;

  constructor(host: LitElement, failed: () => void) {
    this.#host = host;
    this.#failed = failed;
  }

  /** Called as a game comes to be won. */
  prepare(): void {
    if (!this.#module) this.loading ??= this.#download();
  }

  render(t: T, props: Win.WinProps): unknown {
    if (this.#module) adopt(this.#host, this.#module.winStyles);
    return this.#module?.winPanel(t, props);
  }

  async #download(): Promise<void> {
    this.#module = await import('../panels/win.js').catch(() => undefined);
    this.loading = undefined;
    if (!this.#module) this.#failed();
    this.#host.requestUpdate();
  }
}
