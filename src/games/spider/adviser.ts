import { type T, translator } from '../../locale/translate.js';
import type { Adviser } from '../../solver/fair-player.js';
import type { Move, Position } from './engine/position.js';
import { advise } from './solver/index.js';
import { english, type OwnKey } from './texts/en.js';
import { WORDS } from './words.js';

const t = translator('en', [{ en: english }]) as T<OwnKey>;

/** For the command line. */
export const ADVISER: Adviser<Position, Move> = { advise, sayMove: (before, move) => WORDS.sayMove(t, before, move) };
