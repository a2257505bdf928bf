/** A module that is downloaded on first need, once for the whole page. After a failure, the next need tries again. */
export class Lazy<Module> {
  /** Absent until it has come. */
  module?: Module;
  readonly #download: () => Promise<Module>;
  #loading?: Promise<Module>;

  constructor(download: () => Promise<Module>) {
    this.#download = download;
  }

  /** Rejects with an error whose `cause` is the address that was tried. */
  load(): Promise<Module> {
    this.#loading ??= this.#download().then(
      (module) => (this.module = module),
      (error: unknown) => {
        this.#loading = undefined;
        throw error;
      },
    );
    return this.#loading;
  }
}

export const lazyEach = <Module>(
  loaders: Readonly<Record<string, () => Promise<Module>>>,
): Record<string, Lazy<Module>> =>
  Object.fromEntries(Object.entries(loaders).map(([name, load]) => [name, new Lazy(load)]));
