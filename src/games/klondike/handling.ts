import type { OwnSwitch } from '../../panels/settings.js';
import { own } from './texts/keys.js';

export { accompany } from './finisher.js';
export { explain } from './refusals.js';
export { shortcut } from './shortcuts.js';

export const switches: readonly OwnSwitch[] = [
  ['markNext', (t) => t('markNext')],
  ['showScore', (t) => own(t)('scoreSetting')],
  ['safeHome', (t) => own(t)('safeHomeSetting')],
];
