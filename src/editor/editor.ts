import { html, type TemplateResult } from 'lit';
import { type Card, KING, suitOf, SUITS, upTo } from '../core/cards.js';
import { UNSEEN_CARD } from '../formats/board-unseen.js';
import { signOf } from '../locale/moves.js';
import { letterOf, sayCard } from '../locale/phrases.js';
import { type T, wording } from '../locale/translate.js';
import { type Draft, type Drafting, type Place, withChanges } from './draft.js';

/** The key of each extra pile's name. */
const NAMES = { cells: 'placeCell', stock: 'placeStock', waste: 'waste', home: 'placeHome' };

/** The table and the pack on which a board is entered. */
export class Editor {
  readonly #drafting: Drafting;
  readonly #history: Draft[];
  readonly #changed: (draft: Draft) => void;
  /** The card on the table that the next tapped card is to change places with. */
  #marked?: Place;

  constructor(drafting: Drafting, draft: Draft, changed: (draft: Draft) => void) {
    this.#drafting = drafting;
    this.#history = [draft];
    this.#changed = changed;
  }

  get draft(): Draft {
    return this.#history[this.#history.length - 1];
  }

  get canUndo(): boolean {
    return this.#history.length > 1;
  }

  get hasMark(): boolean {
    return Boolean(this.#marked);
  }

  set(draft: Draft): void {
    this.#marked = undefined;
    this.#history.push(draft);
    this.#changed(draft);
  }

  undo(): void {
    if (this.canUndo) this.#history.pop();
    this.#marked = undefined;
    this.#changed(this.draft);
  }

  table(t: T): TemplateResult {
    const { draft } = this;
    const { columns, extras } = this.#drafting;
    const cardView = (card: Card, place: Place): TemplateResult =>
      html`<button
        type="button"
        class=${card === UNSEEN_CARD ? 'unseen-card' : suitOf(card)}
        aria-label=${card === UNSEEN_CARD ? t('faceDown', { n: 1 }) : sayCard(t, card)}
        aria-pressed=${String(place) === String(this.#marked)}
        @click=${() => this.#tapTable(place)}
        .textContent=${card === UNSEEN_CARD ? '' : signOf(t, card)}
      ></button>`;
    const pileView = (pile: number): TemplateResult => {
      const name = pile < columns ? t('column', { n: pile + 1 }) : wording<string>(NAMES[extras[pile - columns]])(t);
      const choose = (): void => this.set({ ...draft, chosen: pile === draft.chosen ? undefined : pile });
      return html`<div class=${pile < columns ? '' : 'extra'} role="group" aria-label=${name}>
        <button
          type="button"
          class="head"
          aria-label=${name}
          aria-pressed=${!this.#marked && pile === this.#drafting.targetOf(draft)}
          @click=${choose}
        >
          ${pile < columns ? pile + 1 : name}
        </button>
        ${draft.piles[pile].map((card, depth) => cardView(card, [pile, depth]))}
      </div>`;
    };
    const order = [...draft.piles.keys()];
    return html`<div class="draft" .style=${`--lanes:${columns}`}>
      <div class="extras">${order.slice(columns).map(pileView)}</div>
      ${order.slice(0, columns).map(pileView)}
    </div>`;
  }

  pack(t: T): TemplateResult {
    const unused = this.#drafting.unused(this.draft);
    const inGame = this.#drafting.unused({ ...this.draft, piles: this.draft.piles.map(() => []) });
    const cards = SUITS.flatMap((suit) => upTo(KING, suit)).filter((card) => inGame.includes(card));
    const cardView = (card: Card): TemplateResult => {
      const [letter, isUsed] = [letterOf(t, card), !unused.includes(card)];
      return html`<button
        type="button"
        class="${suitOf(card)} ${isUsed ? 'used' : ''}"
        aria-label=${sayCard(t, card)}
        aria-pressed=${isUsed}
        @click=${() => this.#tapPack(card, isUsed)}
      >
        ${letter}<br />${signOf(t, card).slice(letter.length)}
      </button>`;
    };
    return html`<div class="pack-of-cards">${cards.map(cardView)}</div>`;
  }

  /** A first tap marks a card. A second on it takes it off, and one on another swaps the two. */
  #tapTable(place: Place): void {
    const { draft } = this;
    const marked = this.#marked;
    const cardAt = ([pile, depth]: Place): Card => draft.piles[pile][depth];
    if (cardAt(place) === UNSEEN_CARD || String(marked) === String(place)) return this.set(withChanges(draft, [place]));
    if (marked) return this.set(withChanges(draft, [marked, cardAt(place)], [place, cardAt(marked)]));
    this.#marked = place;
    this.#changed(draft);
  }

  #tapPack(card: Card, isUsed: boolean): void {
    const { draft } = this;
    const pile = draft.piles.findLastIndex((cards) => cards.includes(card));
    if (isUsed) return pile < 0 ? undefined : this.#tapTable([pile, draft.piles[pile].lastIndexOf(card)]);
    this.set(this.#marked ? withChanges(draft, [this.#marked, card]) : this.#drafting.withCard(draft, card));
  }
}
