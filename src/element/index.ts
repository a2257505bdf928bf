export type { Card, Move, Pile, Position } from '../games/freecell/engine/index.js';
export type { Message, Messages } from '../locale/translate.js';
export type { Solution, SolveOptions } from '../games/freecell/solver/index.js';
export type { DialogName } from './panels.js';
export type {
  DealDetail,
  FreecellEventMap,
  GameErrorDetail,
  Hint,
  HintDetail,
  HintStatus,
  HistoryDetail,
  MoveDetail,
  MoveSource,
  WinDetail,
} from './events.js';
export { FreecellGame } from './freecell-game.js';
