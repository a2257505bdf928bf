/* Random play and naive searches, for any game. */
import fc from 'fast-check';
import { Oracle } from '../../src/coach/oracle.ts';
import { runSteps } from '../../src/core/dead-end.ts';
import { seededRandom } from '../../tools/random.ts';

/** A source of whole numbers below a limit. */
export const dice = fc
  .noShrink(fc.noBias(fc.integer({ min: 1 })))
  .map((seed) => seededRandom(seed))
  .map((random) => (limit) => Math.floor(random() * limit));

export const shuffled = (cards, roll) =>
  cards
    .map((card) => [roll(1e9), card])
    .sort(([a], [b]) => a - b)
    .map(([, card]) => card);

/** Random legal moves, and the position after them. */
export function wander({ legalMoves, play }, start, length, roll) {
  const moves = [];
  let position = start;
  for (let legal; moves.length < length && (legal = legalMoves(position)).length;) {
    moves.push(legal[roll(legal.length)]);
    position = play(position, moves.at(-1));
  }
  return { moves, position };
}

/** Tries every legal move, with no pruning at all. Gives nothing if there are more positions than `most`. */
export function naiveVerdict({ legalMoves, play, isWon }, keyOf, start, most) {
  const seen = new Set([keyOf(start)]);
  const left = ({ columns, stock, waste = [] }) => columns.flat().length + stock.length + waste.length;
  for (const open = [start]; open.length && seen.size < most;) {
    const position = open.pop();
    if (isWon(position)) return 'solved';
    const children = legalMoves(position).map((move) => play(position, move));
    for (const child of children.sort((a, b) => left(b) - left(a)))
      if (seen.size < seen.add(keyOf(child)).size) open.push(child);
  }
  return seen.size < most ? 'unsolvable' : undefined;
}

/** Takes hints to the end, as the element's coach gives them. No position may come twice. */
export async function followHints(strategy, start, look = () => undefined) {
  const {
    keyOf,
    engine: { isWon },
  } = strategy;
  const oracle = new Oracle(strategy);
  const seen = new Set();
  let position = start;
  while (!isWon(position)) {
    if (seen.size === seen.add(keyOf(position)).size) throw new Error('The hints went round.');
    const { line } = await oracle.advise(position);
    look(position, line);
    position = line[0].position;
  }
  return seen.size;
}

export const isStuck = (engine, position) => runSteps(engine.proveDeadEnd(position));
