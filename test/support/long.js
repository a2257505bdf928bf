import { it } from 'vitest';

export const IS_LONG = Boolean(process.env.LONG_TESTS);

/** A test that only `npm run test:long` runs. */
export const slow = it.runIf(IS_LONG);
