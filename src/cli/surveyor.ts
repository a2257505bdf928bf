import { gameNamed, type ListedGame } from '../games/list.js';
import { verifiedLine } from '../solver/driver.js';
import { Search } from '../solver/search.js';

/** A survey's options, as plain data that can be sent to a worker thread. */
export interface Job {
  readonly game: string;
  readonly variant: number;
  readonly memoryLimit: number;
  readonly verify: boolean;
}

export interface Block {
  readonly from: number;
  readonly to: number;
}

export type Finding = readonly [deal: number, status: 'impossible' | 'unknown'];

/** Solves a block of deals, and gives those that it did not win. */
export type Surveyor = (block: Block) => Finding[] | Promise<Finding[]>;

/** The runtime switches to optimised WebAssembly code only between calls, so a search is split into short calls. */
const STEPS_A_CALL = 2000;

export async function openSurveyor({ game: name, variant, memoryLimit, verify }: Job): Promise<Surveyor> {
  const game = gameNamed(name) as ListedGame;
  const { engine } = game;
  const { ENCODING: encoding } = await game.solver();
  const search = await Search.open(encoding, memoryLimit);
  return ({ from, to }) => {
    const findings: Finding[] = [];
    for (let number = from; number <= to; number++) {
      search.begin(
        encoding.encodeDeal?.(number, variant) ?? encoding.encode(engine.deal(number, variant)),
        false,
        Infinity,
      );
      let status;
      while (!status) status = search.run(STEPS_A_CALL);
      if (status !== 'solved') findings.push([number, status === 'unsolvable' ? 'impossible' : status]);
      else if (verify) verifiedLine(engine, encoding, engine.deal(number, variant), search);
    }
    return findings;
  };
}
