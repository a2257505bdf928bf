import type { Guide } from '../../locale/guide.js';
import type { OwnKey } from './texts/keys.js';

/** For the help dialog, and for the demo's page. */
export const GUIDE: Guide<OwnKey> = [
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
    { list: ['controlDrag', 'controlTap', 'controlPart', 'controlPeek', 'controlWindows', 'controlPause'] },
  ],
  [
    'keysTitle',
    {
      keys: [
        ['← ↑ → ↓', 'keyArrows'],
        ['Enter Space', 'keyEnter'],
        ['Esc', 'keyEscape'],
        ['1–8', 'keyColumns'],
        ['0', 'keyCell'],
        ['9', 'keyHome'],
        ['Z Y', 'keyUndo'],
        ['H W', 'keyHint'],
        ['N', 'keyNewGame'],
        ['F2 F3 F4', 'keyWindows'],
        ['P', 'keyPause'],
        ['R B', 'keyRead'],
        ['F', 'keyFind'],
      ],
    },
  ],
  [
    'strategyTitle',
    { list: ['tipSurvey', 'tipAces', 'tipCells', 'tipColumn', 'tipShort', 'tipLow', 'tipKings', 'tipHelp'] },
  ],
  ['dealsTitle', { text: 'dealsWindows' }, { text: 'dealsHigher' }],
  ['storyTitle', { text: 'storyKlondike' }, { text: 'storyOrigin' }],
  [
    'questionsTitle',
    { question: 'askLost', answer: 'answerLost' },
    { question: 'askSaved', answer: 'answerSaved' },
    { question: 'askRecords', answer: 'answerRecords' },
    { question: 'askDaily', answer: 'answerDaily' },
    { question: 'askMove', answer: 'answerMove' },
    { question: 'askHarder', answer: 'answerHarder' },
  ],
];
