import type { ReactiveControllerHost } from 'lit';
import { knownLanguages, matchLanguage, normaliseMessages } from '../locale/language.js';
import type { Messages } from '../locale/message.js';
import { type T, translator } from '../locale/translate.js';
import { ancestorsOf } from './page-watcher.js';
import type { Solitaire } from './solitaire.js';

type Host = ReactiveControllerHost & HTMLElement & { readonly messages?: Messages };

/** A download that failed is tried again no sooner than this. */
const RETRY_MS = 10_000;

/** The texts that have been downloaded, by their loaders, for all the elements of the page. */
const downloaded = new Map<unknown, Messages[string]>();

/** Picks the element's language, and downloads its texts if they are not all here. English stands in meanwhile. */
export class Language {
  loading?: Promise<void>;
  readonly #host: Host;
  readonly #solitaire: Pick<Solitaire, 'texts' | 'languages'>;
  #retryAt = 0;

  constructor(host: Host, solitaire: Pick<Solitaire, 'texts' | 'languages'>) {
    this.#host = host;
    this.#solitaire = solitaire;
  }

  /** The tags of all that the game and the site have texts for. */
  get known(): string[] {
    const { texts, languages } = this.#solitaire;
    return knownLanguages(texts, languages, normaliseMessages(this.#host.messages));
  }

  /** `setting` is the player's choice, or empty. */
  translator(setting: string): T {
    const { texts, languages } = this.#solitaire;
    const tag = matchLanguage(this.#wishes(setting), this.known);
    const [base] = tag.split('-');
    const load = languages[base];
    if (load && !downloaded.has(load) && performance.now() >= this.#retryAt) this.loading ??= this.#download(load);
    return translator(tag, [normaliseMessages(this.#host.messages), { [base]: downloaded.get(load) ?? {} }, texts]);
  }

  /** The languages to try, in order. The element's own leaves no others. */
  #wishes(setting: string): (string | undefined)[] {
    const own = this.#host.getAttribute('lang');
    if (own) return [own];
    const inherited = ancestorsOf(this.#host).map((node) => (node as Partial<HTMLElement>).lang);
    return [setting, inherited.find(Boolean), ...(navigator.languages ?? [navigator.language])];
  }

  async #download(load: () => Promise<Messages[string]>): Promise<void> {
    try {
      downloaded.set(load, await load());
    } catch {
      this.#retryAt = performance.now() + RETRY_MS;
    }
    this.loading = undefined;
    this.#host.requestUpdate();
  }
}
