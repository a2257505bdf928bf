import { readNumber } from '../numbers.js';
import type { Rules } from '../rules.js';
import { formatBoard, parseBoard } from './board-text.js';
import type { Dealt } from './columns.js';
import { checkVariant, originOf, parseDeal, type StockGame, type StockStep, withVariant } from './game.js';
import type { Identities } from './identities.js';
import { formatState, parseState, summarise } from './state.js';

type OwnRules = 'randomDeal' | 'isImpossible' | 'isStuck';

/** A game with a stock as the shared code sees it, but for the few things that it must add. */
export const rulesOf = <Position extends Dealt>(
  game: StockGame<Position>,
  identities: Identities<Position>,
): Omit<Rules<Position>, OwnRules> => ({
  name: game.name,
  variantName: game.variantName,
  variants: game.variants,
  keySuffix: `:${game.name}`,
  parseVariant: (text) => checkVariant(game, readNumber(text)),
  variantOf: game.variantOf,
  withVariant: (origin, variant) => withVariant(game, origin, variant),
  parseDeal,
  dailyDeal: game.dailyDeal,
  originOf: (deal, variant) => originOf(game, deal, variant),
  isLegal: (position, move) => !game.refusalOf(position, move),
  step: (position, move) => identities.follow(position, game.step(position, move)),
  isWon: game.isWon,
  score: (steps) => game.score(steps as StockStep<Position>[]),
  parseBoard: (text, variant) => parseBoard(game, text, variant),
  formatBoard: (position) => formatBoard(game, position),
  formatState: (origin, moves) => formatState(game, origin, moves),
  parseState: (state) => parseState(game, state),
  summarise: (state) => summarise(game, state),
});
