import { wording } from '../../locale/translate.js';
import type { OwnSwitch } from '../../panels/settings.js';

export { explain } from './refusals.js';
export { shortcut } from './shortcuts.js';

export const switches: readonly OwnSwitch[] = [['markNext', wording('markNext')]];
