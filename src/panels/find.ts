import { html, type TemplateResult } from 'lit';
import { suitsOf } from '../core/board.js';
import { type Card, cardOf, DECK, rankOf, suitOf } from '../core/cards.js';
import type { GameDescription } from '../games/description.js';
import { capitalise, sayCard } from '../locale/phrases.js';
import { type T, wording } from '../locale/translate.js';
import type { Pile } from '../table/piles.js';
import type { Tableau } from '../table/tableau.js';
import type { Panel, PanelPorts } from './dialog.js';
import { choice, dropDown, form } from './fields.js';

type Ports = Pick<PanelPorts, 'table' | 'announcer' | 'dialogs'>;

function sayPlace(t: T, card: Card, { kind, label }: Pile, under: number): string {
  if (kind === 'foundation') return t('foundHome', { card });
  // German nouns keep their capitals inside a sentence.
  const place = t.language.startsWith('de') ? label(t) : label(t).toLocaleLowerCase(t.language);
  return t(under ? 'foundUnder' : 'foundFree', { card, place, n: under });
}

/** A game may have the card several times, or face down. */
function sayWhere(t: T, { piles }: Tableau, card: Card): string {
  const places = piles.flatMap((pile) =>
    pile.cards.flatMap(({ face }, depth) =>
      face === card ? sayPlace(t, card, pile, pile.cards.length - depth - 1) : [],
    ),
  );
  return [...new Set(places.length ? places : [t('foundNowhere', { card })])].map(capitalise).join(' ');
}

export function findPanel(
  { engine }: GameDescription,
  { table, announcer, dialogs: { atTable, redraw } }: Ports,
): Panel {
  const inPlay = suitsOf(engine, engine.variantOf(table.hand.tableau.position));
  let card = cardOf(1, inPlay[0]);
  const choose = (chosen: Card): void => {
    card = chosen;
    redraw();
  };
  const submit = atTable(() => {
    const { tableau } = table.hand;
    announcer.notify({ text: (t) => sayWhere(t, tableau, card) });
    table.point({ card, column: tableau.piles.find(({ cards }) => cards.some(({ face }) => face === card))?.place });
  });
  const body = (t: T): TemplateResult => {
    const suits = inPlay.map((suit) => [suit, capitalise(t('suit', { value: suit }))] as const);
    const cards = DECK.filter((each) => suitOf(each) === suitOf(card)).map(
      (each) => [each, capitalise(sayCard(t, each))] as const,
    );
    return html`${form(
      'stack',
      submit,
      html`${choice(t('suitLabel'), suits, suitOf(card), (suit) => choose(cardOf(rankOf(card), suit)))}
        ${dropDown(t('cardLabel'), cards, card, choose)} <button class="main" part="button">${t('where')}</button>`,
    )}`;
  };
  return { title: wording('find'), body };
}
