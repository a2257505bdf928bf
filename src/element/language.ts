import type { ReactiveControllerHost } from 'lit';
import type { Lazy } from '../boot/lazy.js';
import { memoizeLast } from '../core/memoize.js';
import { isLanguageFile } from '../locale/language-file.js';
import { matchLanguage, normaliseMessages } from '../locale/language.js';
import type { Messages, Texts } from '../locale/message.js';
import { type T, translator } from '../locale/translate.js';
import type { Owner } from '../play/owner.js';
import type { GameDescription, GameTexts } from '../games/description.js';
import { ancestorsOf } from './page-watcher.js';

type Host = ReactiveControllerHost & HTMLElement & { readonly messages?: Messages };

type LazyDialogs = Lazy<{ readonly dialogEnglish: Texts }>;

/** A download that failed is tried again no sooner than this. */
const RETRY_MS = 10_000;

/** Picks the element's language, and downloads its texts. If that fails, English stands in. */
export class Language {
  loading?: Promise<void>;
  readonly #host: Host;
  readonly #texts: GameTexts;
  readonly #owner: Pick<Owner, 'settings'>;
  readonly #dialogs: LazyDialogs;
  readonly #normalised: (messages: Host['messages']) => Messages;
  #retryAt = 0;
  /** The translator keeps its identity while its texts do, so that the table is not drawn again for nothing. */
  readonly #translatorOf = memoizeLast(
    (tag: string, messages: Host['messages'], own?: Texts, ...later: (Texts | undefined)[]): T => {
      // Ours stand under the tag's base, so that a site's messages for the base come before them.
      const downloaded = { en: Object.assign({}, ...later) as Texts, ...(own && { [tag.split('-')[0]]: own }) };
      return translator(tag, [this.#normalised(messages), downloaded, { en: this.#texts.english }]);
    },
  );

  constructor(
    host: Host,
    { engine, texts }: Pick<GameDescription, 'engine' | 'texts'>,
    owner: Pick<Owner, 'settings'>,
    dialogs: LazyDialogs,
  ) {
    this.#dialogs = dialogs;
    this.#normalised = memoizeLast((messages: Host['messages']) => normaliseMessages(messages, engine.name));
    this.#host = host;
    this.#texts = texts;
    this.#owner = owner;
  }

  /** The tags of all that the game and the site have texts for. */
  get known(): string[] {
    return Object.keys({ en: {}, ...this.#texts.languages, ...this.#normalised(this.#host.messages) });
  }

  /** Whether the language's first download is still under way. */
  get isAwaited(): boolean {
    return Boolean(this.loading) && !this.#retryAt;
  }

  translator(): T {
    const { guide, languages } = this.#texts;
    const tag = matchLanguage(this.#preferred(), this.known);
    const [base] = tag.split('-');
    const own = languages?.[tag] ?? languages?.[base];
    if (own && !own.module && performance.now() >= this.#retryAt) this.loading ??= this.#download(own);
    const later = [this.#dialogs.module?.dialogEnglish, guide?.module?.guideEnglish];
    return this.#translatorOf(tag, this.#host.messages, own?.module?.texts, ...later);
  }

  /** Warns a site's developer of keys that no text has. */
  async checkMessages(): Promise<void> {
    const { english, guide } = this.#texts;
    const given = Object.values(this.#host.messages ?? {}).flatMap((texts) =>
      isLanguageFile(texts) ? [] : Object.keys(texts ?? {}),
    );
    const others = given.filter((key) => !Object.hasOwn(english, key));
    const modules = others.length && (await Promise.all([this.#dialogs.load(), guide?.load()]).catch(() => undefined));
    if (!modules) return;
    const later = { ...modules[0].dialogEnglish, ...modules[1]?.guideEnglish };
    const unknown = others.filter((key) => !Object.hasOwn(later, key));
    if (unknown.length) console.warn(`${this.#host.localName}: unknown keys in messages: ${unknown.join(', ')}`);
  }

  /** The languages to try, in order. If the element has its own `lang`, that is the only one. */
  #preferred(): (string | undefined)[] {
    const own = this.#host.getAttribute('lang');
    if (own) return [own];
    const inherited = ancestorsOf(this.#host).map((node) => (node as Partial<HTMLElement>).lang);
    return [this.#owner.settings.language, inherited.find(Boolean), ...(navigator.languages ?? [navigator.language])];
  }

  async #download(texts: Lazy<unknown>): Promise<void> {
    try {
      await texts.load();
    } catch {
      this.#retryAt = performance.now() + RETRY_MS;
    }
    this.loading = undefined;
    this.#host.requestUpdate();
  }
}
