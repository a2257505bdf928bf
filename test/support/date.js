/* Makes it noon on 25 December 2026, local time, whenever the tests run. The time then passes as usual. For Node and pages. */
if (!Date.skip) {
  const RealDate = Date;
  let ahead = new RealDate(2026, 11, 25, 12).getTime() - RealDate.now();
  globalThis.Date = class extends RealDate {
    constructor(...given) {
      super(...(given.length ? given : [RealDate.now() + ahead]));
    }

    static now() {
      return RealDate.now() + ahead;
    }

    /** Moves the calendar on. */
    static skip(ms) {
      ahead += ms;
    }
  };
}
