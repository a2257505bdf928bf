import { COMMAND_KEYS, CURSOR_KEYS, type Guide, QUESTIONS } from '../../locale/guide.js';
import type { OwnKey } from './texts/keys.js';

/** For the help dialog, and for the demo's page. */
export const GUIDE: Guide<OwnKey> = [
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
  ['controlsTitle', { list: ['controlDrag', 'controlTap', 'controlPeek', 'controlPause'] }],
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
  ['hintsTitle', { text: 'hintsKnow' }],
  ['dealsTitle', { text: 'dealsNumbers' }, { text: 'dealsWinnable' }],
  ['questionsTitle', ...QUESTIONS],
];
