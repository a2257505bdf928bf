import { Lazy } from '../../boot/lazy.js';
import type { ScreenshotReader } from '../description.js';

/** The build leaves this out of the standalone script, which it would make over half as large again. */
export const SCREENSHOTS: ScreenshotReader | undefined = new Lazy(() => import('./screenshot/file.js'));
