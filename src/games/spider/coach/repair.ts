import { carry } from '../../../coach/plan.js';
import type { Planned } from '../../../coach/strategy.js';
import { keyOf, type Move, type Position } from '../engine/position.js';
import { isWon, legalMoves, play, refusalOf } from '../engine/rules.js';

/** A win that is known: its moves, and the position before each. */
type Known = readonly Planned<Position, Move>[];

/** Keeps the repair to a few milliseconds. */
const MOST_POSITIONS = 400;
/** The player may have made one of the line's next so many moves early. */
const LOOK_AHEAD = 12;

/** The shortest way from a position to one on the line, among the nearest positions. */
function wayBack(start: Position, rest: (position: Position) => Move[] | undefined): Move[] | undefined {
  const ways = new Map<string, { position: Position; moves: Move[] }>([[keyOf(start), { position: start, moves: [] }]]);
  for (const way of ways.values()) {
    const onward = rest(way.position);
    if (onward) return [...way.moves, ...onward];
    for (const move of ways.size < MOST_POSITIONS ? legalMoves(way.position) : []) {
      const position = play(way.position, move);
      if (!ways.has(keyOf(position))) ways.set(keyOf(position), { position, moves: [...way.moves, move] });
    }
  }
  return undefined;
}

/** Plays on with the line's moves as they are, passing over those that are illegal now, until it is on the line again. */
function playOn(start: Position, line: Known, rest: (position: Position) => Move[] | undefined): Move[] | undefined {
  const moves: Move[] = [];
  let position = start;
  for (const { move } of line.slice(0, LOOK_AHEAD)) {
    if (refusalOf(position, move)) continue;
    position = play(position, move);
    moves.push(move);
    const onward = rest(position);
    if (onward) return [...moves, ...onward];
  }
  return undefined;
}

/** A win from a position that lies a small deviation away from a known one. `at` is where the player last stood on that. */
export function repair(start: Position, line: Known, at: number): Move[] | undefined {
  const indexes = new Map(line.map(({ position }, index) => [keyOf(position), index]));
  function rest(from: Position): Move[] | undefined {
    const index = indexes.get(keyOf(from));
    if (index === undefined) return isWon(from) ? [] : undefined;
    let position = from;
    return line.slice(index).map((planned) => {
      const move = carry(planned.move, planned.position, position);
      position = play(position, move);
      return move;
    });
  }
  return playOn(start, line.slice(at), rest) ?? wayBack(start, rest);
}
