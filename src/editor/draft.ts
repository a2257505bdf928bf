/* A board that is being entered, card by card. */
import { boardOf, cardsOn, EMPTY_BOARD, foundationsFrom, positionOf, sampleOf } from '../core/board.js';
import { type Card, DECK } from '../core/cards.js';
import type { Engine } from '../core/engine.js';
import { History } from '../core/history.js';
import { type Board, type Move, type Position, STOCK } from '../core/position.js';
import { dealsBeginning } from '../core/shuffle.js';
import { fillUnseen, UNSEEN_CARD } from '../formats/board-unseen.js';

/** The piles that are entered beside the columns. `home` takes the top card of each foundation, or each finished run's king. */
export type Extra = 'cells' | 'stock' | 'waste' | 'home';

export interface Draft {
  readonly variant: number;
  /** The columns, with their face-down cards unseen, and then the extra piles. */
  readonly piles: readonly (readonly Card[])[];
  /** The pile that the player has chosen to fill. */
  readonly chosen?: number;
  /** The columns whose new top cards are still to be entered, in turn. */
  readonly awaited: readonly number[];
}

/** A card's place: its pile, and its depth there. */
export type Place = readonly [pile: number, depth: number];

/** Fewer cards of the top row fit too many deals. */
const CARDS_FOR_A_DEAL = 5;
const DEALS_SEARCHED = 10_000_000;

/** What can be done with the drafts of one game. */
export class Drafting {
  readonly columns: number;
  readonly extras: readonly Extra[];
  readonly hasUnseen: boolean;
  readonly #engine: Engine;

  constructor(engine: Engine) {
    const { columns, cells, waste, hidden } = sampleOf(engine);
    this.#engine = engine;
    this.columns = columns.length;
    this.extras = cells ? ['cells'] : waste ? ['stock', 'waste', 'home'] : ['home'];
    this.hasUnseen = Boolean(hidden);
  }

  /** An empty table, with the face-down cards of a fresh deal. */
  fresh(variant: number): Draft {
    const { hidden } = boardOf(sampleOf(this.#engine, variant));
    const piles = [...hidden.map((count) => Array<Card>(count).fill(UNSEEN_CARD)), ...this.extras.map(() => [])];
    return { variant, piles, awaited: this.hasUnseen ? [...hidden.keys()] : [] };
  }

  /** A stored draft, or undefined unless it is sound. */
  read({ variant, piles, chosen, awaited }: Readonly<Record<string, unknown>>): Draft | undefined {
    const isList = (list: unknown, fits: (item: unknown) => boolean): boolean =>
      Array.isArray(list) && list.every(fits);
    const count = this.columns + this.extras.length;
    const isPile = (pile: unknown): boolean =>
      Number.isInteger(pile) && (pile as number) >= 0 && (pile as number) < count;
    const isSound =
      this.#engine.variants.includes(variant as number) &&
      isList(piles, (cards) => isList(cards, (card) => [...DECK, UNSEEN_CARD].includes(card as Card))) &&
      (piles as unknown[]).length === count &&
      isList(awaited, isPile) &&
      (chosen === undefined || isPile(chosen));
    return isSound ? ({ variant, piles, chosen, awaited } as Draft) : undefined;
  }

  /** The cards that are not entered yet. */
  unused(draft: Draft): Card[] {
    const left = cardsOn(boardOf(sampleOf(this.#engine, draft.variant)));
    for (const card of cardsOn(this.#boardOf(draft))) if (left.includes(card)) left.splice(left.indexOf(card), 1);
    return DECK.flatMap((card) => left.filter((each) => each === card));
  }

  /** The pile that takes the next card: the chosen one, an awaited one, Klondike's stock, or the next along the row. */
  targetOf({ piles, chosen, awaited }: Draft): number {
    const lengths = piles.slice(0, this.columns).map(({ length }) => length);
    return (
      chosen ?? awaited.at(0) ?? (this.extras[0] === 'stock' ? this.columns : lengths.indexOf(Math.min(...lengths)))
    );
  }

  /** Lays a card on the target. An unseen one goes under a column's others. */
  withCard(draft: Draft, card: Card): Draft {
    const target = this.targetOf(draft);
    const isUnseen = card === UNSEEN_CARD;
    if (isUnseen && target >= this.columns) return draft;
    const piles = draft.piles.map((cards, pile) =>
      pile !== target ? cards : isUnseen ? [card, ...cards] : [...cards, card],
    );
    return { ...draft, piles, awaited: draft.awaited.filter((pile) => isUnseen || pile !== target) };
  }

  /** The cards that are still to be entered, and the position once there are none. Throws for a board that breaks a rule. */
  complete(draft: Draft): { missing: number; named: Card[]; position?: Position } {
    const engine = this.#engine;
    const unused = this.unused(draft);
    const board = this.#boardOf(draft);
    if (!this.hasUnseen) {
      const home = foundationsFrom(unused);
      const named = unused.filter((card) => !cardsOn({ ...EMPTY_BOARD, home }).includes(card));
      return {
        missing: named.length,
        named,
        position: named.length ? undefined : positionOf(engine, { ...board, home }, draft.variant),
      };
    }
    const spare =
      unused.length - board.columns.flat().filter((card) => card === UNSEEN_CARD).length - draft.awaited.length;
    // Spider's stock is never entered, and takes whole rows.
    const missing = draft.awaited.length + Math.abs(this.extras.includes('stock') ? spare : spare % this.columns);
    return {
      missing,
      named: [],
      position: missing ? undefined : positionOf(engine, fillUnseen(engine, board, draft.variant), draft.variant),
    };
  }

  /** The draft once some moves are made. The cards that they show are awaited. */
  after(draft: Draft, start: Position, moves: readonly Move[]): Draft {
    const dealsRow = !start.waste && moves.at(-1)?.from === STOCK;
    const board = boardOf(new History(this.#engine, start, dealsRow ? moves.slice(0, -1) : moves).position);
    const turned = board.hidden.flatMap((count, pile) => (count < (start.hidden?.[pile] ?? 0) ? pile : []));
    const columns = board.columns.map((cards, pile) =>
      cards
        .slice(0, turned.includes(pile) ? -1 : undefined)
        .map((card, depth) => (depth < board.hidden[pile] ? UNSEEN_CARD : card)),
    );
    const extras = this.extras.map((name) => board[name].flatMap((card) => card ?? []));
    return { variant: draft.variant, piles: [...columns, ...extras], awaited: dealsRow ? [...columns.keys()] : turned };
  }

  /** In FreeCell, the first Windows deal whose top row begins with these cards. */
  dealWith(row: readonly (Card | undefined)[]): number | undefined {
    const known = row.slice(0, row.includes(undefined) ? row.indexOf(undefined) : undefined) as Card[];
    if (this.hasUnseen || known.length < CARDS_FOR_A_DEAL) return undefined;
    return dealsBeginning(
      known.map((card) => DECK.indexOf(card)),
      DECK.length,
      DEALS_SEARCHED,
    ).at(0);
  }

  #boardOf({ piles }: Draft): Board {
    const columns = piles.slice(0, this.columns);
    const hidden = this.hasUnseen ? columns.map((cards) => cards.filter((card) => card === UNSEEN_CARD).length) : [];
    return {
      ...EMPTY_BOARD,
      columns,
      hidden,
      ...Object.fromEntries(this.extras.map((name, index) => [name, piles[this.columns + index]])),
    };
  }
}

/** The draft with other cards in some places. A place that is given none loses its card. */
export function withChanges(draft: Draft, ...changes: (readonly [Place, Card?])[]): Draft {
  const piles = draft.piles.map((cards, pile) =>
    cards.flatMap((card, depth) => {
      const change = changes.find(([place]) => place[0] === pile && place[1] === depth);
      return change ? (change[1] ?? []) : card;
    }),
  );
  return { ...draft, piles };
}
