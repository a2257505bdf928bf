/* The types that every game's entry exports. */
export type { Message, Messages } from '../locale/message.js';
export type { MoveSource } from '../play/changes.js';
export type { DialogName } from '../shell/dialogs.js';
export type { HintStatus } from '../advice/hints.js';
export type { WonDeal } from '../storage/best-wins.js';
export type { Settings } from '../storage/settings.js';
export type { DealReason, GameErrorDetail, HistoryDetail, ShareDetail, VerdictDetail } from './events.js';
export type { Statistics } from './solitaire-element.js';
