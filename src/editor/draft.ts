/* A board that is being entered, card by card. */
import { boardOf, cardsOn, EMPTY_BOARD, foundationsFrom, positionOf, sampleOf } from '../core/board.js';
import { type Card, DECK } from '../core/cards.js';
import type { Engine } from '../core/engine.js';
import { FreecellError } from '../core/errors.js';
import { History } from '../core/history.js';
import { memoizeLast } from '../core/memoize.js';
import { type Board, type Move, type Position, STOCK } from '../core/position.js';
import { dealsBeginning, DEALS_SEARCHED } from '../core/shuffle.js';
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
  /** The cards that were read from a screenshot with doubt, and that the player has not moved since. */
  readonly doubtful?: readonly Card[];
}

/** A card's place: its pile, and its depth there. */
export type Place = readonly [pile: number, depth: number];

/** Fewer cards of the top row fit too many deals. */
const CARDS_FOR_A_DEAL = 5;

/** What can be done with the drafts of one game. */
export class Drafting {
  readonly columns: number;
  readonly extras: readonly Extra[];
  readonly hasUnseen: boolean;
  readonly #engine: Engine;
  readonly #dealWith = memoizeLast((...row: (Card | undefined)[]): number | undefined => {
    const known = row.slice(0, row.includes(undefined) ? row.indexOf(undefined) : undefined) as Card[];
    if (this.hasUnseen || known.length < CARDS_FOR_A_DEAL) return undefined;
    const indexes = known.map((card) => DECK.indexOf(card));
    return dealsBeginning(indexes, DECK.length, 1, DEALS_SEARCHED).at(0);
  });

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
  read({ variant, piles, chosen, awaited, doubtful = [] }: Readonly<Record<string, unknown>>): Draft | undefined {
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
      isList(doubtful, (card) => DECK.includes(card as Card)) &&
      (chosen === undefined || isPile(chosen));
    return isSound ? ({ variant, piles, chosen, awaited, doubtful } as Draft) : undefined;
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

  /** Undefined unless the draft is a whole board that keeps the rules. */
  positionOf(draft: Draft): Position | undefined {
    try {
      return this.complete(draft).position;
    } catch (error) {
      if (error instanceof FreecellError) return undefined;
      throw error;
    }
  }

  /** In FreeCell, the top cards of the foundations that a whole board leaves. */
  inferredHome(draft: Draft): readonly Card[] {
    const position = this.hasUnseen || !draft.piles.flat().length ? undefined : this.positionOf(draft);
    return position ? boardOf(position).home : [];
  }

  /** What a player sees of a position. */
  of(position: Position): Draft {
    return this.after(position, []);
  }

  /** The draft once some moves are made. The cards that they show are awaited. */
  after(start: Position, moves: readonly Move[]): Draft {
    const dealsRow = !start.waste && moves.at(-1)?.from === STOCK;
    const board = boardOf(new History(this.#engine, start, dealsRow ? moves.slice(0, -1) : moves).position);
    const turned = board.hidden.flatMap((count, pile) => (count < (start.hidden?.[pile] ?? 0) ? pile : []));
    const columns = board.columns.map((cards, pile) =>
      cards
        .slice(0, turned.includes(pile) ? -1 : undefined)
        .map((card, depth) => (depth < board.hidden[pile] ? UNSEEN_CARD : card)),
    );
    const extras = this.extras.map((name) => board[name].flatMap((card) => card ?? []));
    return {
      variant: this.#engine.variantOf(start),
      piles: [...columns, ...extras],
      awaited: dealsRow ? [...columns.keys()] : turned,
    };
  }

  /** In FreeCell, the first Windows deal that begins with the top row, if every card that is entered lies as in it. */
  dealLike({ piles, variant }: Draft): { deal: number; draft: Draft } | undefined {
    const deal = this.#dealWith(...piles.slice(0, this.columns).map((cards) => cards.at(0)));
    const dealt = deal ? [...this.#engine.deal(deal, variant).columns, []] : [];
    const fits = piles.every((cards, pile) => cards.every((card, depth) => dealt[pile]?.[depth] === card));
    return deal && fits ? { deal, draft: { variant, piles: dealt, awaited: [] } } : undefined;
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

export const withInserted = (draft: Draft, [target, depth]: Place, card: Card): Draft => ({
  ...draft,
  piles: draft.piles.map((cards, pile) =>
    pile === target ? [...cards.slice(0, depth), card, ...cards.slice(depth)] : cards,
  ),
});

/** The draft with other cards in some places. A place that is given none loses its card. */
export function withChanges(draft: Draft, ...changes: (readonly [Place, Card?])[]): Draft {
  const piles = draft.piles.map((cards, pile) =>
    cards.flatMap((card, depth) => {
      const change = changes.find(([place]) => place[0] === pile && place[1] === depth);
      return change ? (change[1] ?? []) : card;
    }),
  );
  const changed = changes.map(([[pile, depth]]) => draft.piles[pile][depth]);
  return { ...draft, piles, doubtful: draft.doubtful?.filter((card) => !changed.includes(card)) };
}
