import { STOCK } from '../../../core/position.js';
import type { Move, Position } from './position.js';
import { isWon, play } from './rules.js';

/** The moves that `choose` makes, if they win. It gives up on turning the waste over twice with nothing played between. */
export function playOut(start: Position, choose: (position: Position) => Move | undefined): Move[] | undefined {
  const line: Move[] = [];
  let position = start;
  for (let idlePasses = 0, move; idlePasses < 2 && (move = choose(position));) {
    if (move.from !== STOCK) idlePasses = move.to === STOCK ? idlePasses + 1 : 0;
    position = play(position, move);
    line.push(move);
  }
  return isWon(position) ? line : undefined;
}
