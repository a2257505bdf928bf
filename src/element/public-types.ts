/* The types that every game's entry exports. */
export type { DealReason, GameErrorDetail, HintStatus, HistoryDetail, Statistics, VerdictDetail } from './events.js';
export type { Message, Messages } from '../locale/message.js';
export type { DialogName } from '../panels/dialog.js';
export type { MoveSource } from '../play/changes.js';
export type { WonDeal } from '../storage/best-wins.js';
export type { Settings } from '../storage/settings.js';
