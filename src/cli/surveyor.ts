import type { Options } from './arguments.js';
import { GAMES } from './games.js';

export interface Block {
  readonly from: number;
  readonly to: number;
}

export type Finding = readonly [deal: number, status: 'impossible' | 'unknown'];

/** Solves a block of deals, and gives those that it did not win. */
export type Surveyor = (block: Block) => Finding[] | Promise<Finding[]>;

/** The WebAssembly moves on to faster code only between calls, so no call may be endless. */
const STEPS_A_CALL = 2000;

export async function openSurveyor({ game, variant, memoryLimit, verify }: Options): Promise<Surveyor> {
  const search = await (await GAMES[game].load()).openSearch(memoryLimit);
  return ({ from, to }) => {
    const findings: Finding[] = [];
    for (let number = from; number <= to; number++) {
      search.begin(number, variant);
      let status;
      while (!status) status = search.run(STEPS_A_CALL);
      if (status !== 'solved') findings.push([number, status === 'unsolvable' ? 'impossible' : status]);
      else if (verify) search.verify(number, variant);
    }
    return findings;
  };
}
