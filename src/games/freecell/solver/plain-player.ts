import { type Card, DECK, rankOf } from '../../../core/cards.js';
import { choicesIn } from '../../../core/choices.js';
import type { Step } from '../../../core/engine.js';
import { isHome, unorderedKey } from '../../../core/position.js';
import { ENGINE } from '../engine/engine.js';
import type { Move, Position } from '../engine/position.js';

/* A player who looks one move ahead. Every puzzle comes from its games, so changing anything here changes them all. */

export interface Turn {
  readonly position: Position;
  /** Its different moves, the best-looking first. */
  readonly choices: readonly Step<Position, Move>[];
}

const MOST_MOVES = 12;
/** Like many beginners, it thinks more of digging than of its free cells. */
const WORTH = { cardLeft: -8, freeCell: 1, emptyColumn: 8, cover: -4 };
/** It digs for so many of the lowest cards. */
const WANTED_CARDS = 4;

function looksOf(position: Position): number {
  const { columns, cells } = position;
  const left = DECK.filter((card) => !isHome(position, card));
  const wanted = left.slice(0, WANTED_CARDS);
  const coverOf = (card: Card, depth: number, cards: readonly Card[]): number =>
    wanted.includes(card) ? cards.length - 1 - depth : 0;
  return (
    WORTH.cardLeft * left.length +
    WORTH.freeCell * cells.filter((card) => !card).length +
    WORTH.emptyColumn * columns.filter((cards) => !cards.length).length +
    WORTH.cover * columns.flatMap((cards) => cards.map(coverOf)).reduce((sum, cover) => sum + cover, 0)
  );
}

/** Of two moves that look alike, it moves the higher card. */
export function rankedChoices(position: Position): Step<Position, Move>[] {
  return choicesIn(ENGINE, unorderedKey, position)
    .map((step) => ({ step, looks: looksOf(step.position) }))
    .sort((a, b) => b.looks - a.looks || rankOf(b.step.cards[0]) - rankOf(a.step.cards[0]))
    .map(({ step }) => step);
}

/** The opening of a game, in which it always makes the best-looking move that leads somewhere new. */
export function playPlainly(start: Position): Turn[] {
  const turns: Turn[] = [];
  const seen = new Set<string>();
  for (let position: Position | undefined = start; position && turns.length < MOST_MOVES;) {
    const choices = rankedChoices(position);
    turns.push({ position, choices });
    seen.add(unorderedKey(position));
    position = choices.find((choice) => !seen.has(unorderedKey(choice.position)))?.position;
  }
  return turns;
}
