import { closeLine, openLine, playOut, settle } from './play';
import { setUp, wide } from './position';
import { winner } from '../shared/progress';
import { plant, root, visit } from './tree';

export { WEIGHTS } from './network';
export { beginShortening, beginVerdict, run, skipToProof } from './plan';
export { LINE } from './play';
export { INPUT } from './position';
export { nodes } from '../shared/progress';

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
