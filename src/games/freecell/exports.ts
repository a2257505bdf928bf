export type {
  DealReason,
  GameErrorDetail,
  HintStatus,
  HistoryDetail,
  Statistics,
  VerdictDetail,
} from '../../element/events.js';
export type { Message, Messages } from '../../locale/message.js';
export type { DialogName } from '../../panels/dialog.js';
export type { MoveSource } from '../../play/changes.js';
export type { WonDeal } from '../../storage/best-wins.js';
export type { Settings } from '../../storage/settings.js';
export { FreecellGame } from './element.js';
export type { Card, Move, Pile, Position } from './engine/index.js';
export type {
  DealDetail,
  FreecellEventMap,
  Hint,
  HintDetail,
  MoveDetail,
  NextGameDetail,
  WinDetail,
} from './events.js';
export type { Solution, SolveOptions } from './solver/index.js';
