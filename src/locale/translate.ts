export type Params = Readonly<Record<string, string | number>>;

/**
 * A text with `{name}` placeholders, a set of such texts chosen by the plural form of `n`, or a function.
 * `{name:key}` runs the value through the message `key`, which gets it as `value` and as `n`.
 */
export type Message = string | Partial<Record<Intl.LDMLPluralRule, string>> | ((params: Params) => string);

/** Messages by language, then by key. */
export type Messages<Key extends string = string> = Readonly<Record<string, Partial<Record<Key, Message>>>>;

export type Catalog<Key extends string> = Readonly<Record<'en' | 'uk', Record<Key, Message>>>;

export interface Translate<Key extends string> {
  (key: Key, params?: Params): string;
  readonly language: string;
  /** The same translator with further messages, which a lazy chunk brings along. */
  with<More extends string>(catalog: Catalog<More>): Translate<Key | More>;
}

const PLACEHOLDER = /\{(\w+)(?::(\w+))?\}/g;
/** Stops a site's message that refers to itself. */
const DEEPEST_NESTING = 4;

const pluralRules: Record<string, Intl.PluralRules> = {};

function choose(message: Message | undefined, language: string, params: Params): unknown {
  if (typeof message === 'function') return message(params);
  if (!message || typeof message === 'string') return message;
  pluralRules[language] ??= new Intl.PluralRules(language);
  return message[pluralRules[language].select(Number(params.n))] ?? message.other;
}

/** Earlier sources win, and English stands in for whatever the language lacks. */
export function translator<Key extends string>(language: string, sources: readonly Messages[]): Translate<Key> {
  const format = (key: string, params: Params = {}, depth = 0): string => {
    for (const tag of [language, language.split('-')[0], 'en']) {
      for (const source of sources) {
        const text = choose(source[tag]?.[key], tag, params);
        if (typeof text !== 'string') continue;
        return text.replace(PLACEHOLDER, (whole, name: string, inner?: string) => {
          if (!Object.hasOwn(params, name)) return whole;
          const value = params[name];
          return inner && depth < DEEPEST_NESTING ? format(inner, { value, n: value }, depth + 1) : String(value);
        });
      }
    }
    return key;
  };
  return Object.assign((key: Key, params?: Params) => format(key, params), {
    language,
    with: <More extends string>(catalog: Catalog<More>) => translator<Key | More>(language, [...sources, catalog]),
  });
}

export const capitalise = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** `3:07`, or `1:03:07` from an hour on. */
export function formatTime(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const padded = (value: number): string => String(value).padStart(2, '0');
  return `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
}
