import { COMMAND_KEYS, CURSOR_KEYS, type Guide, QUESTIONS } from '../../../locale/guide.js';
import { guideEnglish } from '../../../locale/generated/spider/help.js';
import type { OwnKey } from './en.js';

export { guideEnglish };

export type AnyKey = OwnKey | keyof typeof guideEnglish;

/** For the help dialog, and for a site's pages. */
export const GUIDE: Guide<AnyKey> = [
  ['aimTitle', { text: 'aim', picture: { stacked: true, cards: ['KS', 'QS', 'JS'] } }],
  ['zonesTitle', { list: ['zoneColumns', 'zoneStock', 'zoneFoundations'] }],
  [
    'rulesTitle',
    { text: 'ruleBuild', picture: { stacked: true, cards: ['9S', '8H', '7S'] } },
    { text: 'ruleRun', picture: { stacked: true, cards: ['6H', '5H', '4H'] } },
    { text: 'ruleStock' },
  ],
  ['scoreTitle', { text: 'scoreRule' }],
  ['controlsTitle', { list: ['controlDrag', 'controlTap', 'controlPeek', 'controlPause'] }],
  ['keysTitle', { keys: [...CURSOR_KEYS, ['1–9 0', 'keyColumns'], ['D', 'keyStock'], ...COMMAND_KEYS] }],
  ['strategyTitle', { list: ['tipSuit', 'tipColumn', 'tipHigh', 'tipDeal', 'tipHelp'] }],
  ['hintsTitle', { text: 'hintsKnow' }, { text: 'hintsSlow' }],
  ['dealsTitle', { text: 'dealsNumbers' }, { text: 'dealsWinnable' }],
  ['questionsTitle', ...QUESTIONS],
];
