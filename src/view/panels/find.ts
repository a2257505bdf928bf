import { html, type TemplateResult } from 'lit';
import { type Card, cardOf, DECK, rankOf, suitOf, SUITS } from '../../core/cards.js';
import { locate, type Position } from '../../games/freecell/engine/position.js';
import type { DialogT } from '../../locale/dialogs.js';
import { capitalise } from '../../locale/translate.js';
import { choice, onSubmit } from '../fields.js';
import { sayPlace } from '../speech.js';

export function sayWhere(t: DialogT, position: Position, card: Card): string {
  const grip = locate(position, card);
  if (!grip) return capitalise(t('foundHome', { card }));
  const place = sayPlace(t, grip.from).toLocaleLowerCase(t.language);
  return capitalise(t(grip.count > 1 ? 'foundUnder' : 'foundFree', { card, place, n: grip.count - 1 }));
}

export function findForm(t: DialogT, card: Card, choose: (card: Card) => void, submit: () => void): TemplateResult {
  const suits = SUITS.map((suit) => [suit, capitalise(t('suit', { value: suit }))] as const);
  const cards = DECK.filter((each) => suitOf(each) === suitOf(card)).map(
    (each) => [each, capitalise(t('name', { value: each }))] as const,
  );
  return html`<form class="stack" @submit=${onSubmit(submit)}>
    ${choice(t('suitLabel'), suits, suitOf(card), (suit) => choose(cardOf(rankOf(card), suit)))}
    ${choice(t('cardLabel'), cards, card, choose)}
    <button class="main" part="button">${t('where')}</button>
  </form>`;
}
