import { playAndLearn } from '../../fair/learning';
import { Effort, openLines } from '../../fair/lines';
import { FAMILY_END } from '../family';
import { readStart, weights } from '../position';
import { View, VIEW_BYTES } from './view';

export { beginLearning } from '../../fair/learning';
export { weightCount, WEIGHTS } from '../../fair/network';
export { INPUT } from '../position';

/** Plays the position in `INPUT` to the end, and trains the network on that game. True if it is won. */
export function practise(rate: f32, consolation: f32): bool {
  readStart();
  const start = openLines(FAMILY_END, VIEW_BYTES);
  changetype<View>(start).start();
  return playAndLearn<View>(start, VIEW_BYTES, changetype<Effort>(weights), rate, consolation);
}
