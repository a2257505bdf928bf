import { beginVerdict } from './plan';
import { closeLine, openLine, playOut, settle } from './play';
import { setUp, wide } from './position';
import { winner } from '../shared/progress';
import { plant, root, visit } from './tree';

export { WEIGHTS } from './network';
export { beginShortening, run, skipToProof } from './plan';
export { LINE } from './play';
export { INPUT } from './position';
export { nodes } from '../shared/progress';

/** A short line starts as any other, and `beginShortening` goes on from it. */
export function begin(_isShort: bool, nodeLimit: f64, memoryLimit: u32): void {
  beginVerdict(nodeLimit, memoryLimit);
}

/** Plays the win just found from the start, writes it to LINE, and gives its length. */
export function writeLine(): u32 {
  setUp(wide);
  openLine();
  if (wide) settle();
  plant(root);
  visit(winner);
  playOut();
  return closeLine();
}
