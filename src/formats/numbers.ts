import { checkDeal, checkVariant, type Engine } from '../core/engine.js';

/** Digits, alone or in groups of three with one kind of separator, after an optional number sign. */
const TYPED_NUMBER = /^(?:#|№|no\.?)?\s*(\d+|\d{1,3}([\s,'’])\d{3}(?:\2\d{3})*)$/i;

/** Reads a whole number as people write it: `617`, `#617`, `№ 11 982`, `11,982`. Anything else is NaN. */
export const readNumber = (text: string | number): number =>
  Number(TYPED_NUMBER.exec(String(text).trim())?.[1].replace(/\D/g, ''));

export const parseDeal = (engine: Engine, text: string | number): number => checkDeal(engine, readNumber(text));

export const parseVariant = (engine: Engine, text: string | number): number => checkVariant(engine, readNumber(text));
