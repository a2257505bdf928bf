import type { FreecellError } from '../core/errors.js';
import { sayFault } from '../locale/faults.js';
import { wording, type Wording } from '../locale/translate.js';
import type { Announcer, Notice } from '../shell/announcer.js';
import type { Locks } from '../shell/locks.js';
import type { EventQueue } from './event-queue.js';
import type { GameErrorDetail } from './events.js';
import type { Language } from './language.js';

type Facts = Omit<GameErrorDetail, 'message'>;

interface Ports {
  readonly events: Pick<EventQueue, 'fire'>;
  readonly announcer: Pick<Announcer, 'notify'>;
  readonly language: Pick<Language, 'loading' | 'translator'>;
}

/** A failed download has its address as its cause. */
function addressIn(error: unknown): { url: string } | undefined {
  const { cause } = Object(error) as Error;
  return typeof cause === 'string' ? { url: cause } : undefined;
}

/** The connection is blamed only when the browser says that there is none. */
const whyNotLoaded = (): Wording => wording(navigator.onLine ? 'load-missing' : 'load-failed');

/** Tells the site and the player that something is wrong. An event waits for its words, if they are on their way. */
export class Faults {
  readonly #ports: Ports;

  constructor(ports: Ports) {
    this.#ports = ports;
  }

  /** Reports bad input, under the fault's own code unless another is given. */
  refuse(error: FreecellError, code = error.code as Facts['code']): void {
    this.#tellBoth({ code, ...(code === 'bad-board' && { reason: error.code }) }, { text: (t) => sayFault(t, error) });
  }

  badOption(code: 'bad-defaults' | 'bad-share-url' | 'bad-locked', text = ''): void {
    this.#tellSite({ code }, wording(code, { text }));
  }

  /** A link that a lock keeps out is no fault of the site's, so only the player is told. */
  linkLocked({ deal }: Locks): void {
    queueMicrotask(() => this.#ports.announcer.notify({ text: wording(deal ? 'dealLocked' : 'variantLocked') }));
  }

  loadFailed(error: unknown, actions?: Notice['actions']): void {
    this.#tellBoth({ code: 'load-failed', ...addressIn(error) }, { text: whyNotLoaded(), actions });
  }

  solverFailed(error: unknown): void {
    const address = addressIn(error);
    this.#tellSite(
      { code: 'solver-unavailable', ...address },
      address ? whyNotLoaded() : wording('solver-unavailable'),
    );
  }

  /** Storage fails in the middle of a change, which must be complete before a site hears anything. */
  storageFailed(): void {
    queueMicrotask(() => this.#tellBoth({ code: 'storage-unavailable' }, { text: wording('storage-unavailable') }));
  }

  #tellSite(facts: Facts, text: Wording): void {
    const { events, language } = this.#ports;
    const detail = (): GameErrorDetail => ({ ...facts, message: text(language.translator()) });
    // Asking for the translator is what starts a language's download.
    const now = detail();
    events.fire('game-error', language.loading?.then(detail) ?? now);
  }

  #tellBoth(facts: Facts, notice: Notice): void {
    // The game that opens instead would clear a notice that was shown at once.
    queueMicrotask(() => this.#ports.announcer.notify(notice));
    this.#tellSite(facts, notice.text);
  }
}
