import type { Moment } from '../coach/moments.js';
import { teach, type Stage } from './stage.js';
import { setTask } from './task.js';

/** Sets the first of a review's moments as a task, with a way on to the others. */
export const tryMoments = (stage: Stage, [moment, ...rest]: readonly Moment[], done: () => unknown): Promise<void> =>
  setTask(stage, {
    find: () => Promise.resolve(moment),
    title: teach('moveNumber', { n: moment.moveCount + 1 }),
    question: teach(moment.kind === 'wasteful' ? 'wasteQuestion' : 'lostQuestion'),
    next: () => (rest.length ? tryMoments(stage, rest, done) : done()),
  });
