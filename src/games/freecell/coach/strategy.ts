import { Coach } from '../../../coach/coach.js';
import { blamingFor } from '../../../coach/habits.js';
import type { Strategy } from '../../../coach/strategy.js';
import { unorderedKey } from '../../../core/position.js';
import { ENGINE } from '../engine/engine.js';
import type { Move, Position } from '../engine/position.js';
import { puzzle, solve } from '../solver/index.js';
import type { OwnKey } from '../texts/en.js';
import { difficultyOf } from './difficulty.js';
import { HABITS } from './habits.js';
import { reasonOf } from './reasons.js';

export const STRATEGY: Strategy<Position, Move, OwnKey> = {
  engine: ENGINE,
  solve,
  keyOf: unorderedKey,
  explain: reasonOf,
  blame: blamingFor(HABITS),
  puzzle,
  difficultyOf,
};

export const createCoach = (): Coach => new Coach(STRATEGY);
