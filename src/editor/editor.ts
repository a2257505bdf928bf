import { html, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { type Card, KING, suitOf, SUITS, upTo } from '../core/cards.js';
import { UNSEEN_CARD } from '../formats/board-unseen.js';
import { signOf } from '../locale/moves.js';
import { letterOf, sayCard } from '../locale/phrases.js';
import type { T } from '../locale/translate.js';
import { type Draft, type Drafting, type Place, withChanges, withInserted } from './draft.js';
import { draftTable } from './table.js';

/** Scrolls the dialog so that the end of a pile is in sight, and clear of the pack. */
function bringIntoSight(pack: Element, pile: number): void {
  const [body, foot] = [pack.closest('.body'), pack.closest('.entry')];
  const last = body?.querySelector(`[data-pile="${pile}"]`)?.lastElementChild?.getBoundingClientRect();
  if (!body || !foot || !last) return;
  const [view, cover] = [body, foot].map((element) => element.getBoundingClientRect());
  const isUnderPack = last.left < cover.right && last.right > cover.left;
  const [above, below] = [view.top - last.top, last.bottom - (isUnderPack ? cover.top : view.bottom)];
  body.scrollTop += above > 0 ? -above : Math.max(below, 0);
}

const ARROWS: Readonly<Partial<Record<string, number>>> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  ArrowUp: -KING,
  ArrowDown: KING,
};

/** The arrow keys move the focus over the pack, which has a row for each suit, and go round at its edges. */
function moveFocus(event: KeyboardEvent): void {
  const step = ARROWS[event.key];
  if (!step) return;
  const cards = [...(event.currentTarget as Element).children] as HTMLElement[];
  cards.at((cards.indexOf(event.target as HTMLElement) + step) % cards.length)?.focus();
  event.preventDefault();
}

/** The table and the pack on which a board is entered. */
export class Editor {
  readonly #drafting: Drafting;
  readonly #history: Draft[];
  readonly #changed: (draft: Draft) => void;
  /** The card on the table that the next tapped card is to change places with. */
  #marked?: Place;
  /** The place that a card has just been taken off. The next card from the pack goes there. */
  #hole?: Place;
  #followed?: number;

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

  /** `followed` is the pile to scroll to. */
  set(draft: Draft, followed?: number): void {
    this.#followed = followed;
    this.#marked = this.#hole = undefined;
    this.#history.push(draft);
    this.#changed(draft);
  }

  undo(): void {
    if (this.canUndo) this.#history.pop();
    this.#marked = this.#hole = undefined;
    this.#changed(this.draft);
  }

  /** Without the pack no card can be added, so no pile is shown as the one to take it. */
  table(t: T, hasPack: boolean): TemplateResult {
    const { draft } = this;
    return draftTable(t, this.#drafting, draft, {
      marked: this.#marked,
      target: hasPack && !this.#marked ? (this.#hole?.[0] ?? this.#drafting.targetOf(draft)) : undefined,
      tapCard: (place) => this.#tapTable(place),
      tapPile: (pile) => this.set({ ...draft, chosen: pile === draft.chosen ? undefined : pile }, pile),
    });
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
    const followed = this.#followed;
    const drawn = (pack?: Element): unknown =>
      pack && followed !== undefined && requestAnimationFrame(() => bringIntoSight(pack, followed));
    this.#followed = undefined;
    return html`<div class="pack-of-cards" ${ref(drawn)} @keydown=${moveFocus}>${cards.map(cardView)}</div>`;
  }

  /** A first tap marks a card. A second on it takes it off, and one on another swaps the two. */
  #tapTable(place: Place): void {
    const { draft } = this;
    const marked = this.#marked;
    const cardAt = ([pile, depth]: Place): Card => draft.piles[pile][depth];
    if (cardAt(place) === UNSEEN_CARD) return this.set(withChanges(draft, [place]));
    if (String(marked) === String(place)) {
      this.set(withChanges(draft, [place]), place[0]);
      this.#hole = place;
      return;
    }
    if (marked) return this.set(withChanges(draft, [marked, cardAt(place)], [place, cardAt(marked)]));
    this.#marked = place;
    this.#changed(draft);
  }

  #tapPack(card: Card, isUsed: boolean): void {
    const { draft } = this;
    const pile = draft.piles.findLastIndex((cards) => cards.includes(card));
    if (isUsed) return pile < 0 ? undefined : this.#tapTable([pile, draft.piles[pile].lastIndexOf(card)]);
    if (this.#marked) return this.set(withChanges(draft, [this.#marked, card]));
    if (this.#hole) return this.set(withInserted(draft, this.#hole, card), this.#hole[0]);
    this.set(this.#drafting.withCard(draft, card), this.#drafting.targetOf(draft));
  }
}
