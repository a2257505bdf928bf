import type { Card } from '../core/cards.js';
import {
  cellsOf,
  COLUMNS,
  type Grip,
  HOME,
  isColumn,
  keyOf,
  locate,
  type Move,
  type Pile,
  type Position,
  topOf,
} from '../games/freecell/engine/position.js';
import { isWon, type Step, step } from '../games/freecell/engine/rules.js';

/** A move told by its cards, so that it still holds if the player used another free cell or empty column. */
interface Intent {
  readonly card: Card;
  readonly to: Pile;
  readonly base?: Card;
}

function moveFor(position: Position, { card, to, base }: Intent): Move {
  const piles = to === HOME ? [] : [to, ...(isColumn(to) ? COLUMNS : cellsOf(position))];
  return { ...(locate(position, card) as Grip), to: piles.find((pile) => topOf(position, pile) === base) ?? to };
}

/** A winning line that can be joined at any of its positions. It never passes one twice. */
export class Plan {
  readonly #intents = new Map<string, Intent>();

  constructor(start: Position, moves: readonly Move[]) {
    let position = start;
    for (const move of moves) {
      const { to } = move;
      const next = step(position, move);
      // Where the line comes back to a position, the later move replaces the earlier one.
      this.#intents.set(keyOf(position), {
        card: next.cards[0],
        to,
        base: to === HOME ? undefined : topOf(position, to),
      });
      position = next.position;
    }
  }

  covers(position: Position): boolean {
    return isWon(position) || this.#intents.has(keyOf(position));
  }

  /** The rest of the line, from a position that it covers. */
  lineFrom(start: Position): Step[] {
    const line: Step[] = [];
    for (let position = start, intent; (intent = this.#intents.get(keyOf(position)));) {
      const next = step(position, moveFor(position, intent));
      line.push(next);
      position = next.position;
    }
    return line;
  }
}
