import { deal } from '../games/freecell/engine/deal.js';
import { Search } from '../games/freecell/solver/search.js';
import type { Options } from './arguments.js';

export interface Block {
  readonly from: number;
  readonly to: number;
}

export type Finding = readonly [deal: number, status: 'impossible' | 'unknown'];

/** Solves a block of deals, and gives those that it did not win. */
export type Surveyor = (block: Block) => Finding[] | Promise<Finding[]>;

/** The WebAssembly moves on to faster code only between calls, so no call may be endless. */
const STEPS_A_CALL = 2000;

export async function openSurveyor({ cells, memoryLimit, verify }: Options): Promise<Surveyor> {
  const search = await Search.open(memoryLimit);
  return ({ from, to }) => {
    const findings: Finding[] = [];
    for (let number = from; number <= to; number++) {
      search.beginDeal(number, cells, Infinity);
      let status;
      while (!status) status = search.run(STEPS_A_CALL);
      if (status !== 'solved') findings.push([number, status === 'unsolvable' ? 'impossible' : status]);
      else if (verify) search.line(deal(number, { cells }));
    }
    return findings;
  };
}
