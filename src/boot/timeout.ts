const TIMEOUT_MS = 10_000;

/** Gives up on a download that neither comes nor fails. */
export const withTimeout = <Result>(download: Promise<Result>): Promise<Result> =>
  new Promise((resolve, reject) => {
    const timer = setTimeout(reject, TIMEOUT_MS);
    void download.then(resolve, reject).finally(() => clearTimeout(timer));
  });
