import { defineConfig } from 'vitest/config';

export default defineConfig(({ mode }) => ({
  test: {
    include: [mode === 'package' ? 'test/package/*.test.js' : 'test/!(package)/*.test.js'],
    // `npm run fuzz`: a hundred times the cases, from a new seed. A failure prints the seed to put in FUZZ_SEED.
    env: mode === 'long' ? { FUZZ_RUNS: '100', FUZZ_SEED: process.env.FUZZ_SEED ?? String(Date.now() % 2 ** 31) } : {},
    // By default it would use one of two cores.
    maxWorkers: 2,
    // The limits only catch a hang: no test here judges speed.
    testTimeout: 240_000,
    hookTimeout: 720_000,
  },
}));
