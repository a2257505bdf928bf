import { cardOf, suitOf } from '../core/cards.js';
import type { Engine } from '../core/engine.js';
import type { Refusal } from '../core/errors.js';
import {
  cardsIn,
  cardsOf,
  type Grip,
  hiddenIn,
  HOME,
  isColumn,
  isFoundation,
  type Move,
  type Position,
  STOCK,
  topOf,
} from '../core/position.js';
import { type Key, type Wording, wording } from '../locale/translate.js';
import type { Attempt } from '../table/tableau.js';
import type { Notice } from './announcer.js';
import type { GameDescription } from '../games/description.js';

/**
 * The move, legal or not, that the player means by putting cards on a place. Unless they were dragged, as many go as would
 * fit there.
 */
function aimedMove(
  { joins, liftable }: Engine,
  position: Position,
  { from, count }: Grip,
  place: string,
  exact?: boolean,
): Move {
  const to = isFoundation(place) ? HOME : place;
  if (exact || !isColumn(to)) return { from, to, count: exact ? count : 1 };
  const run = cardsOf(position, { from, count: liftable(position, from) });
  const base = topOf(position, to);
  const head = run.findIndex((card) => base && joins(card, base));
  return { from, to, count: head < 0 ? count : run.length - head };
}

/** Nothing if the cards can be lifted. */
function whyNotLifted(engine: Engine, position: Position, { from, count }: Grip): Key | undefined {
  const { length } = cardsIn(position, from);
  if (!length) return from === STOCK ? 'stock-empty' : 'empty-pile';
  if (count > length - hiddenIn(position, from)) return 'face-down';
  return count > engine.liftable(position, from) ? 'not-a-run' : undefined;
}

function whyNotPlaced(engine: Engine, position: Position, move: Move, place: string): Wording {
  const refusal = engine.refusalOf(position, move) ?? 'bad-move';
  // A refusal's code is also the key of its text.
  if (refusal !== 'foundation-order') return wording<Refusal>(refusal);
  const suit = suitOf(cardsOf(position, move)[0]);
  if (place !== HOME + suit) return wording('foundation-suit', { suit: place[1] });
  return wording(refusal, { card: cardOf(cardsIn(position, place).length + 1, suit) });
}

/** Why a gesture came to no move. */
export function explainAttempt(
  { engine, words }: Pick<GameDescription, 'engine' | 'words'>,
  position: Position,
  { grip, place, exact }: Attempt,
): Notice {
  const aimed = place ? aimedMove(engine, position, grip, place, exact) : undefined;
  const own = words.whyNot?.(position, grip, aimed);
  if (own) return own;
  const key = whyNotLifted(engine, position, grip);
  if (key) return { text: wording(key) };
  return {
    text:
      aimed && place
        ? whyNotPlaced(engine, position, aimed, place)
        : wording('no-place', { card: cardsOf(position, grip)[0] }),
  };
}
