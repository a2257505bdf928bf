import { Coach } from '../../../coach/coach.js';
import { blamingFor, spendsColumn, turnsNothing, turnsToStock, type Habit } from '../../../coach/habits.js';
import type { Strategy } from '../../../coach/strategy.js';
import { topOf } from '../../../core/position.js';
import { ENGINE } from '../engine/engine.js';
import { joins, keyOf, type Move, type Position } from '../engine/position.js';
import { solve } from '../solver/index.js';
import { FAIR_PLAYER } from '../solver/players.js';
import type { OwnKey } from '../texts/en.js';
import { reasonOf } from './reasons.js';
import { repair } from './repair.js';

const mixesSuits: Habit<Position> = (before, { move, cards }) => {
  const base = topOf(before, move.to);
  return base && !joins(cards[0], base) ? { key: 'mixesSuits' } : undefined;
};

export const STRATEGY: Strategy<Position, Move, OwnKey> = {
  engine: ENGINE,
  solve,
  fair: FAIR_PLAYER,
  keyOf,
  explain: reasonOf,
  blame: blamingFor<Position>([turnsToStock, spendsColumn, turnsNothing, mixesSuits]),
  hintNodes: 1_500_000,
  reviewLimits: { points: 10, nodes: 600_000 },
  repair,
};

export const createCoach = (): Coach => new Coach(STRATEGY);
