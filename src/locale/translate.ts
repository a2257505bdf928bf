import type { Message, Messages, Params } from './message.js';
import type { SharedKey } from './generated/keys.js';

/** The keys that shared code may use: the shared texts', two that every game supplies, and those for face-down cards, where it meets any. */
export type Key = SharedKey | 'game' | 'board';

export interface T<Own extends string = never> {
  (key: Key | Own, params?: Params): string;
  readonly language: string;
}

/** A text that is put into words only when shown, so that it follows a change of language. */
export type Wording = (t: T) => string;

/** `Own` are further keys, which the game that the wording is for is known to have. */
export const wording =
  <Own extends string = never>(key: Key | NoInfer<Own>, params?: Params): Wording =>
  (t) =>
    (t as T<Own>)(key, params);

const PLACEHOLDER = /\{(\w+)(?::(\w+))?\}/g;
const CARD_OR_SUIT = /^([A2-9TJQK])?([CDHS])?$/;
/** Stops a site's message that refers to itself. */
const DEEPEST_NESTING = 4;

const pluralRules: Record<string, Intl.PluralRules> = {};

function choose(message: Message | undefined, language: string, params: Params): unknown {
  if (typeof message === 'function') return message(params);
  if (!message || typeof message === 'string') return message;
  pluralRules[language] ??= new Intl.PluralRules(language);
  const byCard = typeof params.value === 'string' ? CARD_OR_SUIT.exec(params.value) : null;
  const cardRow = byCard?.map((row) => message[row]).find((text) => text !== undefined);
  return cardRow ?? message[pluralRules[language].select(Number(params.n))] ?? message.other;
}

/** Earlier sources win, and English stands in for whatever the language lacks. */
export function translator(language: string, sources: readonly Messages[]): T {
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
  return Object.assign((key: Key, params?: Params) => format(key, params), { language });
}
