import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { checkPuzzle, dailyPuzzle } from '../core/puzzles.js';
import { readNumber } from '../formats/numbers.js';
import { today } from '../play/deals.js';
import type { Owner } from '../play/owner.js';
import type { Practice } from './practice.js';
import type { Questions } from './questions.js';

type Host = ReactiveControllerHost & { readonly puzzle?: string | number | null };

interface Ports {
  readonly owner: Pick<Owner, 'waiting'>;
  readonly questions: Pick<Questions, 'hasCoach'>;
  readonly practice: Pick<Practice, 'prepare' | 'end'>;
  /** Runs an action on the site's input, and is false if that is bad. */
  readonly attempt: (action: () => unknown) => boolean;
  /** Downloads what sets a puzzle, and sets it unless the signal has aborted by then. */
  readonly show: (number: number, signal: AbortSignal) => unknown;
}

const readPuzzle = (text: string): number =>
  /^\s*daily\s*$/i.test(text) ? dailyPuzzle(today()) : checkPuzzle(readNumber(text));

/** Shows the puzzle that the site names, each time that it names another. */
export class PuzzleWish implements ReactiveController {
  readonly #host: Host;
  readonly #ports: Ports;
  #granted = '';

  constructor(host: Host, ports: Ports) {
    this.#host = host;
    this.#ports = ports;
    host.addController(this);
  }

  hostUpdate(): void {
    const { owner, questions, practice, attempt, show } = this.#ports;
    const wished = questions.hasCoach ? String(this.#host.puzzle ?? '') : '';
    // The first game would take the table back as it opens.
    if (wished === this.#granted || owner.waiting) return;
    this.#granted = wished;
    if (!wished || !attempt(() => show(readPuzzle(wished), practice.prepare()))) practice.end();
  }
}
