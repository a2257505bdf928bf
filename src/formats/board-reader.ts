import { cardsOn, foundationsFrom, positionOf, sampleOf, suitsOf } from '../core/board.js';
import { type Card, cardOf, DECK, rankOf, suitOf, SUITS } from '../core/cards.js';
import type { Engine } from '../core/engine.js';
import { FreecellError, refuseCard } from '../core/errors.js';
import type { Position } from '../core/position.js';
import type { Word } from './board-lines.js';
import { isUnseen, sortWords } from './board-piles.js';
import { fillUnseen, UNSEEN_CARD } from './board-unseen.js';
import { formatBoard } from './board-writer.js';
import { spell } from './card-text.js';
import { linesOf } from './lines.js';
import { digitBoard, refuseUnreadForms } from './other-forms.js';
import { inOwnWords } from './other-languages.js';
import { variantNamedIn } from './variant-note.js';

/** Another way to write an unseen card. */
const STARS = /(?<!\S)\*\*(?!\S)/g;

/** A one-suit or two-suit game may be written in any one or two suits. Maps each written card to the game's own suits. */
function inOwnSuits(engine: Engine, written: readonly Card[]): (card: Card) => Card {
  const used = SUITS.filter((suit) => written.some((card) => suitOf(card) === suit));
  const own = engine.variants.map((variant) => suitsOf(engine, variant)).find(({ length }) => length === used.length);
  const foreign = used.filter((suit) => own && !own.includes(suit));
  const spare = own?.filter((suit) => !used.includes(suit)) ?? [];
  return (card) => cardOf(rankOf(card), spare[foreign.indexOf(suitOf(card))] ?? suitOf(card));
}

function cardIn({ text, line }: Word): Card {
  const card = spell(text);
  return card && rankOf(card) ? card : refuseCard(text, line);
}

/** A parsed board whose text may have had `??` for unseen cards. */
export interface SeenBoard<P extends Position = Position> {
  readonly position: P;
  /** Maps the cards in a position's columns back to the suits that the text used. */
  asWritten(position: P): P;
}

function readBoard<P extends Position>(
  engine: Engine<P>,
  text: string,
  allowsUnseen: boolean,
  variant?: number,
): SeenBoard<P> {
  refuseUnreadForms(text);
  const sample = sampleOf(engine);
  const inDigits = digitBoard(text, sample);
  if (inDigits) return { position: positionOf(engine, inDigits, variant), asWritten: (position) => position };
  const words = sortWords(engine, text, allowsUnseen);
  const home = words.home.filter((word) => !spell(word.text)?.startsWith('0'));
  const written = [...home, ...words.stock, ...words.columns.flat()].filter((word) => !isUnseen(word)).map(cardIn);
  const own = inOwnSuits(engine, written);
  const seenOn = new Map<Card, number>();
  const read = (word: Word): Card => {
    if (isUnseen(word)) return UNSEEN_CARD;
    const card = own(cardIn(word));
    seenOn.set(card, Math.max(word.line, seenOn.get(card) ?? 0));
    return card;
  };
  const board = {
    home: home.map(read),
    cells: words.cells.map((word) => (word ? read(word) : null)),
    stock: words.stock.map(read),
    waste: words.waste.map(read),
    columns: words.columns.map((column) => column.map(read)),
    hidden: sample.hidden ? words.columns.map((column) => column.filter(({ isMarked }) => isMarked).length) : [],
  };
  // FreeCell shows every card, so a text that leaves its foundations out still tells them.
  if (sample.cells && !words.home.length) {
    const present = cardsOn(board);
    board.home = foundationsFrom(DECK.filter((card) => !present.includes(card)));
  }
  const whole = allowsUnseen ? fillUnseen(engine, board, variant) : board;
  const asWritten = (card: Card): Card => written.find((each) => own(each) === card) ?? card;
  return {
    position: positionOf(engine, whole, variant, (card) => seenOn.get(card)),
    asWritten: (position) => ({ ...position, columns: position.columns.map((cards) => cards.map(asWritten)) }),
  };
}

/** Gives an error an example of a valid board. One line too many, in a text with no stock, is most likely the stock. */
function explain(engine: Engine, error: FreecellError, text: string): void {
  const sample = engine.deal(engine.lastDeal, engine.variants[0]);
  const hasSpareLine = error.code === 'column-count' && error.detail.count === sample.columns.length + 1;
  if (sample.stock && hasSpareLine && !/stock|talon|deck/i.test(text))
    error.message += ' Begin the stock’s line with "Stock:".';
  error.example = formatBoard(engine, sample);
}

function parse<P extends Position>(
  engine: Engine<P>,
  text: string,
  allowsUnseen: boolean,
  variant?: number,
): SeenBoard<P> {
  const plain = inOwnWords(linesOf(String(text)))
    .join('\n')
    .replace(STARS, UNSEEN_CARD);
  try {
    const board = readBoard(engine, plain, allowsUnseen, variant ?? variantNamedIn(engine, plain));
    return { ...board, position: engine.settle?.(board.position) ?? board.position };
  } catch (error) {
    if (error instanceof FreecellError) explain(engine, error, plain);
    throw error;
  }
}

/**
 * Reads a board as we or fc-solve print it, or as people type one. `variant` overrides the variant that the text names.
 * Throws a `FreecellError` that names the fault, and has an example of a valid board.
 */
export const parseBoard = <P extends Position>(engine: Engine<P>, text: string, variant?: number): P =>
  parse(engine, text, false, variant).position;

/**
 * Like `parseBoard`, but a face-down card may be `??`. Those places are filled with arbitrary missing cards, so pass
 * the position only to the fair player, which ignores face-down cards.
 */
export const parseSeenBoard = <P extends Position>(engine: Engine<P>, text: string, variant?: number): SeenBoard<P> =>
  parse(engine, text, true, variant);
