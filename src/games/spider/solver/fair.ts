import { bytesOf, type Effort, type FairProgram, loadNetwork } from '../../../solver/fair-program.js';
import { type Sight, unseenIn } from '../../../solver/sight.js';
import type { Move, Position } from '../engine/position.js';
import { FAIR_BINARY } from './binary.js';
import { codeOf, decode, END } from './encoding.js';
import { NETWORK } from './network.js';
import { WEIGHTS } from './weights.js';

/* The layout here mirrors assembly/spider/fair/start.ts. */
const UNSEEN = 15;
const EFFORT: Effort = [500, 500, 12];

function encode({ position, isDealing }: Sight<Position>, effort = EFFORT): number[] {
  const { columns, hidden, stock, suits } = position;
  const unseen = unseenIn(position).map(codeOf);
  return [
    ...columns.flatMap((cards, index) => [
      Math.max(Math.min(hidden[index], cards.length - 1), 0),
      ...cards.map((card, depth) => (depth < hidden[index] ? UNSEEN : codeOf(card))),
      END,
    ]),
    ...stock.map(() => UNSEEN),
    END,
    ...WEIGHTS[suits],
    ...bytesOf(effort),
    ...[suits, Number(isDealing), unseen.length, ...unseen],
  ];
}

export const FAIR: FairProgram<Position, Move> = {
  binary: FAIR_BINARY,
  prepare: (search) => loadNetwork(search, NETWORK),
  encode,
  decode,
};
