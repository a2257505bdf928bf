import { defineConfig } from 'vitest/config';

const LONG = { LONG_TESTS: 'yes' };

/** What each `--mode` adds to the environment. */
const MODES = {
  long: LONG,
  // A hundred times the cases, from a new seed. A failure prints the seed to put in FUZZ_SEED.
  fuzz: { ...LONG, FUZZ_RUNS: '100', FUZZ_SEED: process.env.FUZZ_SEED ?? String(Date.now() % 2 ** 31) },
};

export default defineConfig(({ mode }) => ({
  test: {
    include: [{ package: 'test/package/*.test.js', long: 'test/*/*.test.js' }[mode] ?? 'test/!(package)/*.test.js'],
    env: MODES[mode],
    globalSetup: 'test/support/chromium.js',
    setupFiles: 'test/support/date.js',
    // Test files share their workers' modules, so that the source is loaded and compiled only once in each.
    isolate: false,
    // By default it would use one of two cores.
    maxWorkers: 2,
    // The limits only catch a hang: no test here judges speed.
    testTimeout: 240_000,
    hookTimeout: 720_000,
  },
}));
