import { playAndLearn } from '../../fair/learning';
import { givenEffort, readView } from './start';
import { View, VIEW_BYTES } from './view';

export { beginLearning } from '../../fair/learning';
export { weightCount, WEIGHTS } from '../../fair/network';
export { INPUT } from '../position';

/** Plays the host's position out, and learns from it. */
export function practise(rate: f32, consolation: f32): bool {
  const start = readView();
  return playAndLearn<View>(start, VIEW_BYTES, givenEffort(), rate, consolation);
}
