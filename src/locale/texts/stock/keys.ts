import type { T } from '../../translate.js';
import type { en } from './en.js';

export type StockKey = keyof typeof en;

/** The translator of a game with a stock has these texts too. */
export const stockTexts = (t: T): T<StockKey> => t as T<StockKey>;
