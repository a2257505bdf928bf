export const FORMAT_VERSION = 1;

export type Fields = Readonly<Record<string, unknown>>;

export type Backend = Pick<Storage, 'getItem' | 'setItem' | 'removeItem' | 'key' | 'length'>;

function parse(text: string | null | undefined): Fields {
  try {
    return Object(JSON.parse(text ?? '')) as Fields;
  } catch {
    return {};
  }
}

/**
 * Versioned JSON records, each under its own key so that one cannot harm another. What the backend cannot take, or
 * must not because a newer version wrote there, is kept in memory until the page closes.
 */
export class Shelf {
  readonly #prefix: string;
  readonly #backend?: () => Backend;
  readonly #memory = new Map<string, string>();
  #onFailure?: () => void;

  /** `backend` is a function because merely naming `localStorage` can throw. `onFailure` is called once at most. */
  constructor(key: string, backend?: () => Backend, onFailure?: () => void) {
    this.#prefix = `${key}:`;
    this.#backend = backend;
    this.#onFailure = onFailure;
  }

  #attempt<Result>(action: (backend: Backend) => Result): Result | undefined {
    try {
      return this.#backend && action(this.#backend());
    } catch {
      const report = this.#onFailure;
      this.#onFailure = undefined;
      report?.();
      return undefined;
    }
  }

  #stored(name: string): string | null | undefined {
    return this.#attempt((backend) => backend.getItem(this.#prefix + name));
  }

  /** A record's fields; none if it is absent, damaged or of another version. */
  read(name: string): Fields {
    const fields = parse(this.#memory.get(name) ?? this.#stored(name));
    return fields.v === FORMAT_VERSION ? fields : {};
  }

  /** Stores a record or, given none, removes it. */
  write(name: string, fields?: object): void {
    const text = fields && JSON.stringify({ ...fields, v: FORMAT_VERSION });
    const { v } = parse(this.#stored(name));
    const isNewer = typeof v === 'number' && v > FORMAT_VERSION;
    const done =
      !isNewer &&
      this.#attempt((backend) => {
        if (text) backend.setItem(this.#prefix + name, text);
        else backend.removeItem(this.#prefix + name);
        return true;
      });
    if (text && !done) this.#memory.set(name, text);
    else this.#memory.delete(name);
  }

  names(): string[] {
    const keys = this.#attempt((backend) => Array.from({ length: backend.length }, (_, at) => backend.key(at) ?? ''));
    const stored = (keys ?? []).filter((key) => key.startsWith(this.#prefix));
    return [...new Set([...stored.map((key) => key.slice(this.#prefix.length)), ...this.#memory.keys()])];
  }
}

/** A count or a time from a record; 0 for anything else. */
export const amount = (value: unknown): number =>
  typeof value === 'number' && value >= 0 && value <= Number.MAX_SAFE_INTEGER ? Math.floor(value) : 0;
