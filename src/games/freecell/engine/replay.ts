import { readingState } from '../../../core/state-text.js';
import type { Move, Position } from './position.js';
import { isWon, play } from './rules.js';
import { parseState } from './state.js';

export interface Replay {
  readonly deal: number | null;
  readonly cells: number;
  readonly position: Position;
  readonly moves: Move[];
  readonly won: boolean;
}

/** Plays a `state` string from its start, as a server does to check a claimed win. Throws unless every move is legal. */
export function replay(state: string): Replay {
  const { origin, moves } = parseState(state);
  const position = readingState(() => moves.reduce(play, origin.start));
  return { deal: origin.deal, cells: position.cells.length, position, moves, won: isWon(position) };
}
