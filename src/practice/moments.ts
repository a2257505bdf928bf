import type { Moment } from '../coach/moments.js';
import { teach } from '../advice/tips.js';
import type { Context } from './context.js';
import { setTask } from './task.js';

/** Sets the first of a review's moments as a task, with a way on to the others. */
export const tryMoments = (
  context: Context,
  [moment, ...rest]: readonly Moment[],
  done: () => unknown,
): Promise<void> =>
  setTask(context, {
    find: () => Promise.resolve(moment),
    title: teach('moveNumber', { n: moment.moveCount + 1 }),
    question: teach(moment.kind === 'wasteful' ? 'wasteQuestion' : 'lostQuestion'),
    next: () => (rest.length ? tryMoments(context, rest, done) : done()),
  });
