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

/** Runs a search to its end, in slices that leave the page responsive. */
export async function finish(search: Search, { signal, onProgress }: SolveOptions): Promise<Status> {
  for (;;) {
    await pause();
    signal?.throwIfAborted();
    const end = performance.now() + SLICE_MS;
    do {
      const status = search.run(STEPS_BETWEEN_LOOKS);
      if (status) return status;
    } while (performance.now() < end);
    onProgress?.(search.nodes);
  }
}
