import { COMMAND_KEYS, CURSOR_KEYS, type Guide, QUESTIONS } from '../../../locale/guide.js';
import { guideEnglish } from '../../../locale/generated/klondike/help.js';
import type { OwnKey } from './en.js';

export { guideEnglish };

export type AnyKey = OwnKey | keyof typeof guideEnglish;

/** For the help dialog, and for a site's pages. */
export const GUIDE: Guide<AnyKey> = [
  ['aimTitle', { text: 'aim', picture: { cards: ['KS', 'KH', 'KC', 'KD'] } }],
  ['zonesTitle', { list: ['zoneColumns', 'zoneStock', 'zoneFoundations'] }],
  [
    'rulesTitle',
    { text: 'ruleBuild', picture: { stacked: true, cards: ['9S', '8H', '7C'] } },
    { text: 'ruleSpaces', picture: { cards: ['KD', ''] } },
    { text: 'ruleHome', picture: { cards: ['AH', '2H', '3H'] } },
    { text: 'ruleStock' },
  ],
  ['scoreTitle', { text: 'scoreRule' }],
  ['automaticTitle', { text: 'automaticRule' }],
  ['controlsTitle', { list: ['controlDrag', 'controlTap', 'controlPeek', 'controlFelt', 'controlPause'] }],
  [
    'keysTitle',
    {
      keys: [
        ...CURSOR_KEYS,
        ['1–7', 'keyColumns'],
        ['D', 'keyStock'],
        ['0', 'keyWaste'],
        ['9', 'keyHome'],
        ...COMMAND_KEYS,
      ],
    },
  ],
  ['strategyTitle', { list: ['tipTurn', 'tipKings', 'tipHome', 'tipStock', 'tipHelp'] }],
  ['hintsTitle', { text: 'hintsKnow' }, { text: 'hintsStock' }],
  ['dealsTitle', { text: 'dealsNumbers' }, { text: 'dealsWinnable' }],
  ['questionsTitle', ...QUESTIONS],
];
