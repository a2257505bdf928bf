import { html, type TemplateResult } from 'lit';
import type { Engine, Origin } from '../core/engine.js';
import { FreecellError, MAX_TEXT_LENGTH } from '../core/errors.js';
import { History } from '../core/history.js';
import type { Position } from '../core/position.js';
import { parseSeenBoard } from '../formats/board-reader.js';
import { formatBoard } from '../formats/board-writer.js';
import { type GameText, parseGame, variantIn } from '../formats/game-text.js';
import { sayFault } from '../locale/faults.js';
import { sayDeal } from '../locale/phrases.js';
import { type T, wording, type Wording } from '../locale/translate.js';
import { Drafting } from './draft.js';
import { draftTable } from './table.js';

/** What a text came to. A board with unseen cards is no `game`: it can be advised on, but not played. */
export interface Pasted {
  readonly position: Position;
  readonly game?: GameText;
}

interface Ports {
  /** Moves that come with no deal or board start from here. */
  readonly origin: () => Origin;
  readonly allows: (variant: number) => boolean;
  readonly redraw: () => void;
}

/** The preview waits for a pause in the typing. A long text may be slow to read, so it is read only when it is used. */
const PAUSE_MS = 300;
const MOST_PREVIEWED = 5000;

/** A box for a deal number, a link, a board or moves, with a preview of what it holds. */
export class PasteBox {
  readonly #engine: Engine;
  readonly #ports: Ports;
  readonly #drafting: Drafting;
  #text = '';
  /** The variant that the text is for, and the player's choice of another. */
  #named: number;
  #chosen?: number;
  #pasted?: Pasted;
  #problem?: Wording;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(engine: Engine, ports: Ports) {
    this.#engine = engine;
    this.#ports = ports;
    this.#drafting = new Drafting(engine);
    this.#named = variantIn(engine, '', ports.origin());
  }

  get variant(): number {
    return this.#chosen ?? this.#named;
  }

  readonly choose = (variant: number): void => {
    this.#chosen = variant;
    this.#preview();
  };

  /** Takes the box's new text, and previews it soon. */
  type(text: string): void {
    const named = text.length > MAX_TEXT_LENGTH ? this.#named : variantIn(this.#engine, text, this.#ports.origin());
    if (named !== this.#named) this.#chosen = undefined;
    [this.#text, this.#named] = [text, named];
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#preview(), PAUSE_MS);
    this.#ports.redraw();
  }

  /** Reads the text now. Undefined if it cannot be used, and then the box says why. */
  read(allowsUnseen: boolean): Pasted | undefined {
    clearTimeout(this.#timer);
    this.#pasted = undefined;
    try {
      const pasted = this.#text.trim() ? this.#parse(allowsUnseen) : undefined;
      if (pasted && this.#ports.allows(this.#engine.variantOf(pasted.position))) this.#pasted = pasted;
      this.#problem = this.#pasted ? undefined : wording(pasted ? 'variantLocked' : 'nothingPasted');
    } catch (error) {
      if (!(error instanceof FreecellError)) throw error;
      this.#problem = (t) => sayFault(t, error);
    }
    this.#ports.redraw();
    return this.#pasted;
  }

  /** The field, and under it the preview or an example. */
  view(t: T): TemplateResult {
    return html`<label class="field">
        ${t('incoming')}
        <textarea
          rows="4"
          spellcheck="false"
          autocapitalize="off"
          aria-describedby="complaint"
          aria-invalid=${Boolean(this.#problem)}
          .value=${this.#text}
          @input=${({ target }: Event) => this.type((target as HTMLTextAreaElement).value)}
        ></textarea>
      </label>
      <p id="complaint" class="complaint" role="alert" .textContent=${this.#problem?.(t) ?? ''}></p>
      <p class="aside" role="status" .textContent=${this.#caption(t)}></p>
      ${this.#pasted ? draftTable(t, this.#drafting, this.#drafting.of(this.#pasted.position)) : this.#example(t)}`;
  }

  #caption(t: T): string {
    if (!this.#pasted) return '';
    const { origin, moves = [], played } = this.#pasted.game ?? {};
    const name = origin?.deal ? sayDeal(t, origin.deal) : t('ownBoard');
    if (!moves.length) return name;
    return played
      ? t('sharedPosition', { deal: name, n: moves.length })
      : `${name}: ${t('moves', { n: moves.length })}`;
  }

  #example(t: T): TemplateResult {
    const engine = this.#engine;
    return html`<p class="aside">${t('boardExample')}</p>
      <pre class="example" dir="ltr">${formatBoard(engine, engine.deal(engine.lastDeal, engine.variants[0]))}</pre>`;
  }

  #preview(): void {
    this.#pasted = this.#problem = undefined;
    if (this.#text.trim() && this.#text.length <= MOST_PREVIEWED) this.read(true);
    this.#ports.redraw();
  }

  #parse(allowsUnseen: boolean): Pasted {
    const engine = this.#engine;
    try {
      const game = parseGame(engine, this.#text, this.#ports.origin(), this.#chosen);
      return { game, position: new History(engine, game.origin.start, game.played ? game.moves : []).position };
    } catch (error) {
      const hasUnseen = error instanceof FreecellError && error.code === 'unseen-card';
      if (!hasUnseen || !allowsUnseen || !this.#drafting.hasUnseen) throw error;
      return { position: parseSeenBoard(engine, this.#text, this.#chosen).position };
    }
  }
}
