/** A typed event emitter. `Events` maps the name of each event to the arguments of its listeners. */
export class Emitter<Events extends Record<keyof Events, unknown[]>> {
  readonly #listeners: { [Name in keyof Events]?: ((...args: Events[Name]) => unknown)[] } = {};

  on<Name extends keyof Events>(name: Name, listener: (...args: Events[Name]) => unknown): void {
    (this.#listeners[name] ??= []).push(listener);
  }

  protected emit<Name extends keyof Events>(name: Name, ...args: Events[Name]): void {
    for (const listener of this.#listeners[name] ?? []) listener(...args);
  }
}
