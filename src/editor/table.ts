import { html, nothing, type TemplateResult } from 'lit';
import { type Card, suitOf } from '../core/cards.js';
import { UNSEEN_CARD } from '../formats/board-unseen.js';
import { signOf } from '../locale/moves.js';
import { sayCard } from '../locale/phrases.js';
import { type T, wording } from '../locale/translate.js';
import type { Draft, Drafting, Place } from './draft.js';

/** What makes a draft's table editable. */
export interface Editing {
  readonly marked?: Place;
  /** The pile that takes the next card. */
  readonly target?: number;
  tapCard(place: Place): void;
  tapPile(pile: number): void;
}

/** The key of each extra pile's name. */
const NAMES = { cells: 'placeCell', stock: 'placeStock', waste: 'waste', home: 'placeHome' };

/** A draft's cards. Without `editing` they are only a preview. */
export function draftTable(t: T, drafting: Drafting, draft: Draft, editing?: Editing): TemplateResult {
  const { columns, extras } = drafting;
  const home = drafting.inferredHome(draft).map((card) => signOf(t, card));

  function cardView(card: Card, place: Place): TemplateResult {
    const isUnseen = card === UNSEEN_CARD;
    const isDoubtful = draft.doubtful?.includes(card);
    const [pile, depth] = place;
    const name = isUnseen ? t('faceDown', { n: depth + 1 }) : sayCard(t, card);
    // For keys and screen readers, the uppermost of a column's face-down cards stands for them all.
    const isPassedOver = isUnseen && draft.piles[pile][depth + 1] === UNSEEN_CARD;
    return html`<button
      type="button"
      class="${isUnseen ? 'unseen-card' : suitOf(card)} ${isDoubtful ? 'doubtful' : ''}"
      aria-label=${isDoubtful ? t('doubtfulCard', { card: name }) : name}
      aria-pressed=${String(place) === String(editing?.marked)}
      aria-hidden=${isPassedOver ? 'true' : nothing}
      tabindex=${isPassedOver ? -1 : nothing}
      ?disabled=${!editing}
      @click=${() => editing?.tapCard(place)}
      .textContent=${isUnseen ? '' : signOf(t, card)}
    ></button>`;
  }

  function pileView(pile: number): TemplateResult {
    const name = pile < columns ? t('column', { n: pile + 1 }) : wording<string>(NAMES[extras[pile - columns]])(t);
    return html`<div class=${pile < columns ? '' : 'extra'} role="group" aria-label=${name} data-pile=${pile}>
      <button
        type="button"
        class="head"
        aria-label=${name}
        aria-pressed=${pile === editing?.target}
        ?disabled=${!editing}
        @click=${() => editing?.tapPile(pile)}
        .textContent=${pile < columns ? String(pile + 1) : name}
      ></button>
      ${draft.piles[pile].map((card, depth) => cardView(card, [pile, depth]))}
    </div>`;
  }

  const order = [...draft.piles.keys()];
  return html`<div class="draft" .style=${`--lanes:${columns}`}>
    <div class="extras">
      ${order.slice(columns).map(pileView)}
      ${home.length ? html`<small .textContent=${t('onFoundations', { cards: home.join(' ') })}></small>` : ''}
    </div>
    ${order.slice(0, columns).map(pileView)}
  </div>`;
}
