/* `npm test`, after the build: both runners at once, since each spends much of its time waiting for a browser. */
import { findChromium } from './browsers.js';
import { runTool } from './run.js';

// First, so that Chromium is downloaded only once, or its lack is told before any test has run.
console.log(`Testing with ${await findChromium()}`);
const runs = await Promise.allSettled([runTool('vitest', 'vitest', ['run']), runTool('@web/test-runner', 'wtr')]);
for (const run of runs) if (run.status === 'rejected') throw run.reason;
