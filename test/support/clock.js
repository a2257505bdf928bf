/*
 * A page's clock that runs as usual, but that a test can move on at once. It cannot be a frozen one: the solver ends its
 * slices by `performance.now()`, and the browser stamps real input. This is a classic script, for any page.
 */
{
  const { setTimeout: startTimer, clearTimeout: stopTimer } = window;
  const realNow = performance.now.bind(performance);
  const realStamp = Object.getOwnPropertyDescriptor(Event.prototype, 'timeStamp').get;
  const timers = new Map();
  let [ahead, stampsAhead] = [0, 0];

  performance.now = () => realNow() + ahead;
  Object.defineProperty(Event.prototype, 'timeStamp', {
    get() {
      return realStamp.call(this) + ahead + stampsAhead;
    },
  });
  window.clearTimeout = (id) => (timers.delete(id), stopTimer(id));
  window.setTimeout = (action, delay = 0) => {
    const run = () => (clearTimeout(id), action());
    const id = startTimer(run, delay);
    // The test runner's own time limit is longer than this, and is left alone.
    if (delay <= 60_000) timers.set(id, { run, due: performance.now() + delay });
    return id;
  };

  window.clock = {
    /** Moves the time on, and runs the timers that come due. */
    jump(ms) {
      const end = performance.now() + ms;
      const next = () => [...timers.values()].filter(({ due }) => due <= end).sort((a, b) => a.due - b.due)[0];
      for (let timer; (timer = next()); timer.run()) ahead += Math.max(timer.due - performance.now(), 0);
      ahead += Math.max(end - performance.now(), 0);
    },
    /** Stamps the next input as too late to be part of a double tap. No timer runs. */
    separateTaps: () => (stampsAhead += 1000),
  };
}
