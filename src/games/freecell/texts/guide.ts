import { COMMAND_KEYS, CURSOR_KEYS, QUESTIONS, type Guide } from '../../../locale/guide.js';
import { guideEnglish } from '../../../locale/generated/freecell/help.js';
import type { OwnKey } from './en.js';

export { LESSON } from './lesson.js';

export { guideEnglish };

export type AnyKey = OwnKey | keyof typeof guideEnglish;

/** For the help dialog, and for a site's pages. */
export const GUIDE: Guide<AnyKey> = [
  ['aimTitle', { text: 'aim', picture: { cards: ['KS', 'KH', 'KC', 'KD'] } }],
  ['zonesTitle', { list: ['zoneColumns', 'zoneCells', 'zoneFoundations'] }],
  [
    'rulesTitle',
    { text: 'ruleBuild', picture: { stacked: true, cards: ['9S', '8H', '7C'] } },
    { text: 'ruleSpaces', picture: { cards: ['QD', '', ''] } },
    { text: 'ruleHome', picture: { cards: ['AH', '2H', '3H'] } },
  ],
  ['capacityTitle', { text: 'capacityRule' }, { text: 'capacityExample' }],
  ['automaticTitle', { text: 'automaticRule' }],
  [
    'controlsTitle',
    {
      list: [
        'controlDrag',
        'controlTap',
        'controlPart',
        'controlPeek',
        'controlFelt',
        'controlWindows',
        'controlPause',
      ],
    },
  ],
  [
    'keysTitle',
    {
      keys: [...CURSOR_KEYS, ['1–8', 'keyColumns'], ['0', 'keyCell'], ['9', 'keyHome'], ...COMMAND_KEYS],
    },
  ],
  [
    'strategyTitle',
    { list: ['tipSurvey', 'tipAces', 'tipCells', 'tipColumn', 'tipShort', 'tipLow', 'tipKings', 'tipHelp'] },
  ],
  ['dealsTitle', { text: 'dealsWindows' }, { text: 'dealsHigher' }],
  ['storyTitle', { text: 'storyKlondike' }, { text: 'storyOrigin' }],
  ['questionsTitle', ...QUESTIONS],
];
