import type { Card } from '../../../core/cards.js';
import type { Lesson } from '../../../locale/guide.js';
import type { Text } from '../../../locale/message.js';

export const lessonEnglish = {
  lessonHome: 'You win by sending every card to the foundations, each suit from its ace up. Tap a card, or drag it.',
  lessonBuild: 'In the columns, a card goes on one of the other colour that is one rank higher.',
  lessonCell: 'A free cell holds any one card. Use one to uncover the ace under the king.',
  lessonRun:
    'The ace went to its foundation by itself. Cards that descend in alternating colours are a run, and move together.',
  lessonColumn: 'An empty column takes any card or run. Use it to get your free cell back.',
  lessonHalfway: 'Well done. One rule is left: press Next.',
  lessonLimit:
    'Count the free cells and add one: that many cards can move at once. Now it is two, so the run of three must wait.',
  lessonRoom: 'With two free cells, three cards can move. Each empty column would double that.',
  lessonEnd: 'That is all of FreeCell. Keep cells free, and dig out the low cards. Press Next to play a real game.',
} satisfies Record<string, Text>;

const columns = (...texts: string[]): Card[][] => texts.map((text) => text.split(' ') as Card[]);

/** Its positions have only a few of the cards, so that the one that matters is easy to find. */
export const LESSON: Lesson<keyof typeof lessonEnglish> = [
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
