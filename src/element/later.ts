import type { ReactiveControllerHost } from 'lit';

/** A download that the element draws with once it has come. One that failed is tried again at the next need. */
export class Later<Module> {
  module?: Module;
  /** Why the last download failed. */
  error?: unknown;
  loading?: Promise<Module | undefined>;
  readonly #host: ReactiveControllerHost;
  readonly #download: () => Promise<Module>;

  constructor(host: ReactiveControllerHost, download: () => Promise<Module>) {
    this.#host = host;
    this.#download = download;
  }

  /** Does something with it: at once if it is here, and otherwise when it has come or failed. */
  use(act: (module: Module | undefined) => unknown): void {
    if (this.module) act(this.module);
    else void this.load().then(act);
  }

  /** Gives nothing if the download fails. */
  async load(): Promise<Module | undefined> {
    if (this.module) return this.module;
    this.loading ??= this.#download().catch((error) => void (this.error = error));
    this.module = await this.loading;
    this.loading = undefined;
    this.#host.requestUpdate();
    return this.module;
  }
}
