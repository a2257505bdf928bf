import type { SolverFailure } from '../advice/solver-client.js';
import { FreecellError } from '../core/errors.js';
import { sayFault, whyNotLoaded } from '../locale/faults.js';
import { wording, type Wording } from '../locale/translate.js';
import type { Announcer, Notice } from '../shell/announcer.js';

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

/** Tells the site and the player that something is wrong. An event waits for its language, if that is downloading. */
export class Faults {
  readonly #ports: Ports;
  #hasToldOfNoSolver = false;

  constructor(ports: Ports) {
    this.#ports = ports;
  }

  /** Runs an action on outside input. If the input is bad, reports that under `code` or the error's own, and gives false. */
  attempt(action: () => unknown, code?: Facts['code']): boolean {
    try {
      action();
      return true;
    } catch (error) {
      if (!(error instanceof FreecellError)) throw error;
      const facts = {
        code: code ?? (error.code as Facts['code']),
        ...(code === 'bad-board' && { reason: error.code }),
      };
      this.#tellBoth(facts, { text: (t) => sayFault(t, error) });
      return false;
    }
  }

  badOption(code: 'bad-defaults' | 'bad-share-url' | 'bad-locked', text = ''): void {
    this.#tellSite({ code }, wording(code, { text }));
  }

  /** A link that a lock keeps out is no fault of the site's, so only the player is told. */
  linkLocked(why: 'variantLocked' | 'dealLocked' | 'movesLocked'): void {
    queueMicrotask(() => this.#ports.announcer.notify({ text: wording(why) }));
  }

  loadFailed(error: unknown, actions?: Notice['actions']): void {
    this.#tellBoth(
      { code: 'load-failed', ...addressIn(error) },
      { text: wording('load-failed'), actions },
      whyNotLoaded(),
    );
  }

  /** A solver that cannot be had is reported once. A fault of ours also reaches the console and the page's error handler. */
  solverFailed({ code, text, error }: SolverFailure): void {
    if (code === 'solver-error') reportError(error);
    else if (this.#hasToldOfNoSolver) return;
    else this.#hasToldOfNoSolver = true;
    this.#tellSite({ code, ...addressIn(error) }, addressIn(error) ? whyNotLoaded() : text);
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

  #tellBoth(facts: Facts, notice: Notice, forSite = notice.text): void {
    // The game that opens instead would clear a notice that was shown at once.
    queueMicrotask(() => this.#ports.announcer.notify(notice));
    this.#tellSite(facts, forSite);
  }
}
