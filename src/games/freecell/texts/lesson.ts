import type { Card } from '../../../core/cards.js';
import type { Lesson } from '../../../locale/guide.js';
import type { guideEnglish } from '../../../locale/generated/freecell/help.js';

const columns = (...texts: string[]): Card[][] => texts.map((text) => text.split(' ') as Card[]);

/** Its positions have only a few of the cards, so that the one that matters is easy to find. */
export const LESSON: Lesson<keyof typeof guideEnglish> = [
  {
    position: {
      columns: columns('5C AH', 'TS', '7D 9H', '6H AS KD', '4S JD', 'QH 3D', '8S 7C', '4H QD'),
      cells: [null, null, null, null],
      foundations: { C: 0, D: 0, H: 0, S: 0 },
    },
    steps: [
      { text: 'lessonHome', card: 'AH', to: 'h' },
      { text: 'lessonBuild', card: '9H', to: '2' },
      { text: 'lessonCell', card: 'KD', to: 'a' },
      { text: 'lessonRun', card: 'TS', to: '5' },
      { text: 'lessonColumn', card: 'KD', to: '2' },
    ],
    closing: 'lessonHalfway',
  },
  {
    position: {
      columns: columns('TD 2S 7S 6H 5C', '4C 9D', '3C 8H', '6D QS', '5H KH', '9S 4D', '7H 3S', '6C TH'),
      cells: ['KS', 'JH', '2D', null],
      foundations: { C: 0, D: 0, H: 1, S: 1 },
    },
    steps: [
      { text: 'lessonLimit', card: 'JH', to: '4' },
      { text: 'lessonRoom', card: '7S', to: '3' },
    ],
    closing: 'lessonEnd',
  },
];
