import { cardOf, type Suit, suitOf } from '../../core/cards.js';
import type { Refusal as Reason } from '../../core/errors.js';
import type { Params } from '../../locale/message.js';
import type { Key, Wording } from '../../locale/translate.js';
import type { Attempt, Refusal } from '../../table/tableau.js';
import { cardsOf, COLUMNS, type Grip, HOME, type Move, type Position } from './engine/position.js';
import { capacity, refusalOf, runLength } from './engine/rules.js';
import { aim } from './tableau.js';
import { own, type OwnKey } from './texts/keys.js';

const say =
  (key: Key | OwnKey, params?: Params): Wording =>
  (t) =>
    own(t)(key, params);

const refusal = (key: Key | OwnKey, params?: Params): Refusal => ({ text: say(key, params) });

/** The reasons that need no facts. They are also the keys of their texts. */
const PLAIN = ['empty-pile', 'not-a-run', 'one-card-only', 'cell-taken', 'column-order'] as const;

/** Why the rules refuse a move. `suit` is that of the foundation that the player aimed at. */
function whyIllegal(position: Position, move: Move, reason: Reason, suit?: Suit): Refusal {
  if (reason === 'foundation-order') {
    const wanted = suitOf(cardsOf(position, move)[0]);
    if (suit && suit !== wanted) return refusal('foundation-suit', { suit });
    return refusal('foundation-order', { card: cardOf(position.foundations[wanted] + 1, wanted) });
  }
  if (reason !== 'run-too-long') return refusal(PLAIN.find((key) => key === reason) ?? 'bad-move');
  const n = capacity(position, move.to);
  const detail = n < capacity(position) ? say('halvedLimit') : undefined;
  return { ...refusal('run-too-long', { count: move.count, n }), detail };
}

export function explain(position: Position, { grip, place, exact }: Attempt): Refusal {
  if (grip.from.startsWith(HOME))
    return refusal(position.foundations[grip.from[1] as Suit] ? 'stays-home' : 'empty-pile');
  const cards = grip as Grip;
  const run = runLength(position, cards.from);
  if (grip.count > run) return refusal(run ? 'not-a-run' : 'empty-pile');
  if (place) {
    const move = aim(position, grip, place, exact);
    return whyIllegal(position, move, refusalOf(position, move) ?? 'bad-move', place[1] as Suit | undefined);
  }
  const tooLong = COLUMNS.map((to) => ({ ...cards, to })).find((move) => refusalOf(position, move) === 'run-too-long');
  return tooLong
    ? whyIllegal(position, tooLong, 'run-too-long')
    : refusal('no-place', { card: cardsOf(position, cards)[0] });
}
