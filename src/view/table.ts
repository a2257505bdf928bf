import { html, noChange, nothing, type TemplateResult } from 'lit';
import { type Card, DECK, suitOf } from '../core/cards.js';
import { cardsOf, type Grip, HOME, isColumn, type Move, type Position } from '../games/freecell/engine/position.js';
import { fitsHome, isWon, type Step } from '../games/freecell/engine/rules.js';
import type { T } from '../locale/core.js';
import type { Settings } from '../storage/settings.js';
import { emblem, face } from './face.js';
import { cardsAt, type Cursor, isFoundation, pileAt, type Place, placing, type Slot, slotsOf } from './layout.js';
import { cascadeDelay } from './motion.js';
import { sayPile } from './speech.js';

/** What a hint points at: a move, or only the card that it is all about. */
export interface Pointing {
  readonly move?: Move;
  readonly card?: Card;
}

export interface Scene {
  readonly position: Position;
  /** The step just made or taken back; none on a fresh table. */
  readonly last?: { readonly step: Step; readonly undone: boolean };
  /** Cards that stay where they were drawn last, until a later frame sets them off. */
  readonly waiting: readonly Card[];
  /** Whether the table has been drawn before. A face never changes, and most of a render would go on checking it. */
  readonly drawn: boolean;
  readonly held?: Grip;
  /** Where the held cards may go. */
  readonly targets: readonly Move[];
  readonly cursor: Cursor;
  readonly hint?: Pointing;
  readonly peek?: Card;
  readonly settings: Settings;
}

/* Stacking: columns, then foundations, which cards fly to over the columns, then the cards that moved last. */
const HOME_LAYER = 60;
const MOVED_LAYER = 80;
const PEEK_LAYER = 200;

/** What stands for a move's destination: the card on top of it, or the empty place. */
function landing(position: Position, move: Move): Card | Place {
  const place = move.to === HOME ? suitOf(cardsOf(position, move)[0]) : move.to;
  return cardsAt(position, place).at(-1) ?? place;
}

/** Gives the marks of any card or empty place. */
function marker({ position, held, targets, cursor, hint, last, peek }: Scene): (thing: Card | Place) => string {
  const atCursor = cardsAt(position, cursor.place);
  const marks: Record<string, readonly (string | undefined)[] | undefined> = {
    held: held && cardsOf(position, held),
    target: targets.map((move) => landing(position, move)),
    hinted: hint?.move ? cardsOf(position, hint.move) : [hint?.card],
    goal: hint?.move && [landing(position, hint.move)],
    cursor: [atCursor.at(-cursor.count) ?? cursor.place],
    moved: isWon(position) ? [] : last?.step.cards,
    peek: [peek],
  };
  return (thing) =>
    Object.keys(marks)
      .filter((name) => marks[name]?.includes(thing))
      .join(' ');
}

function slotTemplate(t: T, position: Position, slot: Slot, marks: string): TemplateResult {
  const { place } = slot;
  const kind = isFoundation(place) ? 'foundation' : isColumn(place) ? 'column' : 'cell';
  // A button, so that a screen reader on a phone can find and press it. The keyboard has the board's one tab stop.
  return html`<div
    class="slot ${marks}"
    part=${kind}
    role="button"
    aria-label=${sayPile(t, position, place, 'whole')}
    data-pile=${pileAt(place)}
    data-suit=${isFoundation(place) ? place : nothing}
    .style=${placing(slot)}
  >
    ${isFoundation(place) ? emblem(place) : ''}
  </div>`;
}

/** The slots, and the 52 cards in a fixed order, each placed by its transform alone. */
export function table(t: T, scene: Scene): TemplateResult {
  const { position, last, settings } = scene;
  const slots = slotsOf(position, settings.leftHanded);
  const marksOf = marker(scene);
  const auto = last?.step.auto ?? [];
  const cards: unknown[] = [];
  for (const slot of slots) {
    const home = isFoundation(slot.place);
    cardsAt(position, slot.place).forEach((card, depth, pile) => {
      const turn = auto.indexOf(card);
      const flies = turn >= 0 || last?.step.cards.includes(card);
      const layer = card === scene.peek ? PEEK_LAYER : 1 + depth + (flies ? MOVED_LAYER : home ? HOME_LAYER : 0);
      const state = home ? 'home' : settings.markNext && fitsHome(position, card) ? 'next' : '';
      let style = `${placing(slot, depth, pile.length - 1)};z-index:${layer}`;
      if (home && turn >= 0) style += `;transition-delay:calc(${cascadeDelay(turn, auto.length)}*var(--glide)),0s`;
      cards[DECK.indexOf(card)] = scene.waiting.includes(card)
        ? noChange
        : html`<div class="card ${state} ${marksOf(card)}" part="card" data-card=${card} .style=${style}>
            ${scene.drawn ? noChange : face(card)}
          </div>`;
    });
  }
  return html`<div class="cards" aria-hidden="true">${cards}</div>
    ${slots.map((slot) => slotTemplate(t, position, slot, marksOf(slot.place)))}`;
}
