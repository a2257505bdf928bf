export type Fields = Readonly<Record<string, unknown>>;

export type Backend = Pick<Storage, 'getItem' | 'setItem' | 'removeItem' | 'key' | 'length'>;

function parse(text: string | null): Fields {
  try {
    return Object(JSON.parse(text ?? '{}')) as Fields;
  } catch {
    return {};
  }
}

/**
 * Versioned JSON records, each under its own key so that one cannot harm another. A record is unreadable while the
 * backend throws, and for good if it is of a newer version than the caller knows. An unreadable one is never changed.
 */
export class Records {
  readonly #prefix: string;
  readonly #backend: () => Backend;
  readonly #onFailure?: () => void;

  /** `backend` is a function because merely naming `localStorage` can throw.  */
  constructor(key: string, backend: () => Backend, onFailure?: () => void) {
    this.#prefix = `${key}:`;
    this.#backend = backend;
    this.#onFailure = onFailure;
  }

  #attempt<Result>(action: (backend: Backend) => Result): Result | undefined {
    try {
      return action(this.#backend());
    } catch {
      this.#onFailure?.();
      return undefined;
    }
  }

  /** A record's fields: an empty object if it is absent or damaged, and undefined if it is unreadable. */
  read(name: string, version = 1): Fields | undefined {
    const fields = this.#attempt((backend) => parse(backend.getItem(this.#prefix + name)));
    if (!fields || amount(fields.v) > version) return undefined;
    return amount(fields.v) ? fields : {};
  }

  /** Stores a record or, given none, removes it. False if that could not be done, or the record there is newer than `newest`. */
  write(name: string, fields: object | undefined, version = 1, newest = version): boolean {
    const change = (backend: Backend): true => {
      if (fields) backend.setItem(this.#prefix + name, JSON.stringify({ ...fields, v: version }));
      else backend.removeItem(this.#prefix + name);
      return true;
    };
    return Boolean(this.read(name, newest) && this.#attempt(change));
  }

  /** Every key of the backend, ours or not. Undefined while it throws. */
  allKeys(): string[] | undefined {
    return this.#attempt((backend) => Array.from({ length: backend.length }, (_, at) => backend.key(at) ?? ''));
  }

  /** The names that begin with `start`, in order. Undefined while the backend throws. */
  names(start: string): string[] | undefined {
    return this.allKeys()
      ?.filter((key) => key.startsWith(this.#prefix + start))
      .map((key) => key.slice(this.#prefix.length))
      .sort();
  }
}

/** A count or a time from a record; 0 for anything else. */
export const amount = (value: unknown): number =>
  typeof value === 'number' && value >= 0 && value <= Number.MAX_SAFE_INTEGER ? Math.floor(value) : 0;

/** A text from a record; empty for anything else. */
export const textIn = (value: unknown): string => (typeof value === 'string' ? value : '');

/** The objects of a list in a record; none for anything else. */
export const listIn = (value: unknown): Fields[] =>
  Array.isArray(value) ? value.map((item) => Object(item) as Fields) : [];

const ID_LENGTH = 6;

/** A name for a game or a record that no other tab will pick. */
export const newId = (): string =>
  Math.floor(Math.random() * 36 ** ID_LENGTH)
    .toString(36)
    .padStart(ID_LENGTH, '0');

/** An id that is always the same for one text. */
export function idFor(text: string): string {
  let hash = 0;
  for (const letter of text) hash = (hash * 131 + letter.charCodeAt(0)) % 36 ** ID_LENGTH;
  return hash.toString(36).padStart(ID_LENGTH, '0');
}

/** A backend that lasts only as long as the page. */
export function memoryBackend(): Backend {
  const items = new Map<string, string>();
  return {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => void items.set(key, value),
    removeItem: (key) => void items.delete(key),
    key: (index) => [...items.keys()][index],
    get length() {
      return items.size;
    },
  };
}
