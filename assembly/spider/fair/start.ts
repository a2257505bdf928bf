import { Effort, openLines } from '../../fair/lines';
import { ARENA } from '../../shared/arena';
import { readWeights, Weight } from '../evaluate';
import { readStart, weights } from '../position';
import { View, VIEW_BYTES } from './view';

/* After the solver's input, with UNSEEN for each card that has not been, the host writes an `Effort` and a view's facts. */

export function givenEffort(): Effort {
  return changetype<Effort>(weights + Weight.Count);
}

/** Gives the address of the host's position. */
export function readView(): usize {
  readStart();
  readWeights();
  const start = openLines(ARENA, VIEW_BYTES);
  changetype<View>(start).start(changetype<usize>(givenEffort()) + offsetof<Effort>());
  return start;
}
