export type Params = Readonly<Record<string, string | number>>;

/**
 * A text with `{name}` placeholders, or a table of such texts. A table's row is chosen by the card in `value` (as a
 * whole, by its rank or by its suit), else by the plural form of `n`, else it is `other`.
 * `{name:key}` runs the value through the message `key`, which gets it as `value` and as `n`.
 */
export type Text = string | Readonly<Partial<Record<string, string>>>;

export type Message = Text | ((params: Params) => string);

/** One language's messages, by key. */
export type Texts = Readonly<Partial<Record<string, Message>>>;

/** Messages by language, then by key. */
export type Messages<Key extends string = string> = Readonly<Record<string, Partial<Record<Key, Message>>>>;
