import { defineConfig } from 'vitest/config';

// The limits only catch a hang: no test here judges speed.
export default defineConfig({
  test: { include: ['test/{unit,pages}/*.test.js'], testTimeout: 180_000, hookTimeout: 180_000 },
});
