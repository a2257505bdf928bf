import { html, type TemplateResult } from 'lit';
import type { Move } from '../core/position.js';
import { letterOf } from '../locale/phrases.js';
import type { T } from '../locale/translate.js';
import type { Pile, TableCard } from '../table/piles.js';
import type { Tableau } from '../table/tableau.js';

/** A position in small, with the cards of some moves marked by those moves' names. */
export function diagram(t: T, tableau: Tableau, marked: Readonly<Record<string, Move>>): TemplateResult {
  const marksOf = (card: TableCard): string[] =>
    Object.keys(marked).filter((name) => tableau.cardsOf(marked[name]).includes(card));
  const chip = (card: TableCard): TemplateResult =>
    html`<span class="chip ${card.face?.[1] ?? 'down'} ${marksOf(card).join(' ')}"
      >${card.face && html`${letterOf(t, card.face)}<svg viewBox="-11 -11 22 22"><use href="#${card.face[1]}" /></svg>`}</span
    >`;
  const pile = ({ upper, lane, cards }: Pile): TemplateResult =>
    html`<div class=${upper ? 'upper' : ''} .style=${`grid-area:${upper ? 1 : 2}/${lane + 1}`}>
      ${(upper ? cards.slice(-1) : cards).map(chip)}
    </div>`;
  const label = tableau.piles.map(({ place }) => tableau.sayPile(t, place, 'whole')).join(' ');
  return html`<div
    class="diagram"
    role="img"
    aria-label=${label}
    .style=${`--lanes:${tableau.position.columns.length}`}
  >
    ${tableau.piles.map(pile)}
  </div>`;
}
