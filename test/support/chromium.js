/* Starts the one Chromium that all of vitest's files share. */
import { launchChromium, TEST_ARGS } from '../../tools/browsers.ts';

export default async function setup({ provide }) {
  const browser = await launchChromium(...TEST_ARGS);
  provide('chromium', browser.wsEndpoint());
  return () => browser.close();
}
