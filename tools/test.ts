/* Runs both test runners side by side, since each spends much of its time waiting for a browser. */
import { findChromium } from './browsers.js';
import { runTool } from './run.js';

// First, so that Chromium is installed once, or its lack is told at the start.
try {
  console.log(`Testing with ${await findChromium()}`);
} catch (error) {
  console.error((error as Error).message);
  process.exit(1);
}

await Promise.all([
  runTool('vitest', 'vitest', ['run']),
  runTool('@web/test-runner', 'wtr', ['--static-logging'], ['--import', 'tsx']),
]);
