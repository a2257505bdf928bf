import { buriesLowCard, type Habit, sendsHomeTooSoon, spendsColumn } from '../../../coach/habits.js';
import { isColumn, kindOf, topOf } from '../../../core/position.js';
import type { Position } from '../engine/position.js';
import { freeCells, legalMoves } from '../engine/rules.js';

/** The cells whose cards could go home or on another card. */
const cellsToEmpty = (position: Position): string[] =>
  legalMoves(position).flatMap(({ from, to }) =>
    !isColumn(from) && kindOf(to) !== 'cell' && (!isColumn(to) || topOf(position, to)) ? from : [],
  );

const fillsLastCell: Habit<Position> = (before, { position }) =>
  freeCells(before) && !freeCells(position) && legalMoves(position).every(({ from }) => isColumn(from))
    ? { key: 'fillsLastCell' }
    : undefined;

const strandsCard: Habit<Position> = (_, { move: { to }, cards: [card], position }) =>
  kindOf(to) === 'cell' && topOf(position, to) && !cellsToEmpty(position).includes(to)
    ? { key: 'strandsCard', card }
    : undefined;

export const HABITS: Habit<Position>[] = [fillsLastCell, spendsColumn, buriesLowCard, sendsHomeTooSoon, strandsCard];
