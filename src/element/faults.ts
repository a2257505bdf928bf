import type { FreecellError } from '../core/errors.js';
import { type T, wording, type Wording } from '../locale/translate.js';
import type { Announcer, Notice } from './announcer.js';
import type { EventQueue } from './event-queue.js';
import type { GameErrorDetail } from './events.js';
import type { Language } from './language.js';
import type { Solitaire } from './solitaire.js';

type Code = GameErrorDetail['code'];

export interface FaultPorts {
  readonly solitaire: Pick<Solitaire, 'speech' | 'loadExchange'>;
  readonly events: Pick<EventQueue, 'add' | 'send'>;
  readonly announcer: Pick<Announcer, 'notify'>;
  readonly language: Pick<Language, 'loading'>;
  translator(): T;
}

/** Both loaders give the address of a failed download as its cause. */
function urlIn(error: unknown): string | undefined {
  const { cause } = Object(error) as Error;
  return typeof cause === 'string' ? cause : undefined;
}

/** The connection is blamed only when the browser says that there is none. */
const whyNotLoaded = (): Wording => wording(navigator.onLine ? 'load-missing' : 'load-failed');

/** Tells the site and the player that something is wrong. An event waits for its words, if they are on their way. */
export class Faults {
  loading?: Promise<unknown>;
  readonly #ports: FaultPorts;

  constructor(ports: FaultPorts) {
    this.#ports = ports;
  }

  /** Tells only the site. */
  emit(code: Code, text: Wording, url?: string): void {
    const { events, language } = this.#ports;
    const detail = (): GameErrorDetail => ({ code, message: text(this.#ports.translator()), ...(url && { url }) });
    // Asking for the translator is what starts a language's download.
    const now = detail();
    events.add('game-error', language.loading?.then(detail) ?? now);
    events.send();
  }

  report(code: Code, notice: Notice, url?: string): void {
    // After any change that follows, which would clear the notice.
    queueMicrotask(() => this.#ports.announcer.notify(notice));
    this.emit(code, notice.text, url);
  }

  loadFailed(error: unknown, actions?: Notice['actions']): void {
    this.report('load-failed', { text: whyNotLoaded(), actions }, urlIn(error));
  }

  solverFailed(error: unknown): void {
    const url = urlIn(error);
    this.emit('solver-unavailable', url ? whyNotLoaded() : wording('solver-unavailable'), url);
  }

  /** Reports bad input, under the fault's own code unless another is given. */
  refuse(error: FreecellError, code = error.code as Code): void {
    if (code !== 'bad-board')
      return this.report(code, { text: (t) => this.#ports.solitaire.speech.sayFault(t, error) });
    const detail = this.#explainBoard(error);
    this.loading = detail;
    this.#ports.events.add('game-error', detail);
  }

  /** The many things that can be wrong with a board are worded in a later download. */
  async #explainBoard(error: FreecellError): Promise<GameErrorDetail> {
    const { solitaire, language, announcer } = this.#ports;
    const exchange = await solitaire.loadExchange().catch(() => undefined);
    await language.loading;
    const text: Wording = exchange ? (t) => exchange.sayFault(t, error) : whyNotLoaded();
    this.loading = undefined;
    announcer.notify({ text });
    return { code: 'bad-board', message: text(this.#ports.translator()), reason: error.code };
  }
}
