/* Run before the tests, so that Chromium is installed once, or its lack is told at the start. */
import { findChromium } from './browsers.js';

try {
  console.log(`Testing with ${await findChromium()}`);
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
