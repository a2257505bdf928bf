import type { Search } from './search.js';
import type { SolveOptions, Status } from './solution.js';

const SLICE_MS = 5;
/** Little enough work to look at the clock several times in a slice, on a slow phone too. */
const STEPS_BETWEEN_LOOKS = 128;

/** Lets the page or process handle its events. Unlike a timer, a message is not held back in a hidden tab. */
export function pause(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(0);
  });
}

/** Calls `work` until it gives a result, in slices that leave the page responsive. */
async function inSlices<Result>(
  work: () => Result | undefined,
  signal?: AbortSignal,
  sliced?: () => void,
): Promise<Result> {
  for (;;) {
    await pause();
    signal?.throwIfAborted();
    const end = performance.now() + SLICE_MS;
    do {
      const result = work();
      if (result !== undefined) return result;
    } while (performance.now() < end);
    sliced?.();
  }
}

/** Runs a search in WebAssembly to its end. */
export const finish = (search: Search, { signal, onProgress }: SolveOptions): Promise<Status> =>
  inSlices(
    () => search.run(STEPS_BETWEEN_LOOKS),
    signal,
    () => onProgress?.(search.nodes),
  );

/** A long job that yields often, so that it can be spread over time. */
export type Work<Result> = Generator<void, Result>;

/** Runs such a job to its end. Its result must not be undefined. */
export const finishWork = <Result>(work: Work<Result>, signal?: AbortSignal): Promise<Result> =>
  inSlices(() => work.next().value as Result | undefined, signal);
