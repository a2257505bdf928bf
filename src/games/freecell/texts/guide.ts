import { COMMAND_KEYS, CURSOR_KEYS, QUESTIONS, type Guide } from '../../../locale/guide.js';
import type { Text } from '../../../locale/message.js';
import { guideTexts } from '../../../locale/texts/guide/en.js';
import { learnTexts, puzzleTexts } from '../../../locale/texts/learn/en.js';
import type { OwnKey } from './en.js';
import { lessonEnglish } from './lesson.js';

export { LESSON } from './lesson.js';

export const guideEnglish = {
  ...learnTexts,
  ...puzzleTexts,
  ...lessonEnglish,
  ...guideTexts,
  aim: 'Move all 52 cards to the four foundations, each suit from its ace up to its king. Every card lies face up from the start, so you win by planning, not by luck.',
  zoneColumns: 'Eight columns hold the deal. You play from the uncovered end of each.',
  zoneCells: 'Four free cells hold one card each until you have a better place for it.',
  ruleSpaces: 'Any uncovered card can go to a free cell. Any card or run can go to an empty column.',
  ruleHome:
    'A foundation starts with its ace and goes up by suit. A card that reaches it stays there, unless you undo.',
  capacityTitle: 'How many cards move at once',
  capacityRule:
    'A run moves in one go if there is room to move it card by card. Count your free cells, add one, and double that for each empty column. The line under the table always shows the result.',
  capacityExample:
    'With 1 free cell and 2 empty columns you can move (1 + 1) × 2 × 2 = 8 cards. Into one of those empty columns only 4 can go, since it cannot also be a stop on the way.',
  automaticRule:
    'After each of your moves, cards that you can no longer need go to the foundations by themselves: aces, twos, and any card once both cards that could lie on it are there. When every column descends, the game finishes itself. Automatic moves are not counted.',
  controlPart: 'To move only part of a run to an empty column, drag or tap the card where that part begins.',
  controlWindows: 'With the tap set as in Windows, a double tap sends a card to a free cell.',
  keyCell: 'Put the card in a free cell, or pick up the next card from one.',
  dealsWindows:
    'A number gives the same deal as it does in Windows FreeCell, so you can compare results with anyone. Every deal from 1 to 99,999 can be won, except 11982. Of the first million, only eight cannot.',
  dealsHigher:
    'Higher numbers, up to 8,589,934,591, continue as in FreeCell Pro. A random deal is always one that can be won.',
  storyTitle: 'FreeCell and Klondike',
  storyKlondike:
    'Klondike, the other famous solitaire, hides most of its cards and has a stock to turn over. FreeCell shows you every card, has no stock, and lets any card start an empty column, not only a king.',
  storyOrigin: 'Paul Alfille made FreeCell in 1978, for the PLATO computer system.',
  tipSurvey: 'Look over the whole table before the first move. The obvious move is often the wrong one.',
  tipAces: 'Free the aces and twos early, the deeply buried ones above all.',
  tipCells: 'Guard the free cells. Before you put a card in one, know how it will get out.',
  tipColumn: 'An empty column is worth more than a free cell: it holds a whole run, and doubles what you can move.',
  tipShort: 'Short columns are the easiest to clear, so start with those.',
  tipLow: 'Do not bury low cards under a long run. You will need them first.',
  tipKings: 'Start empty columns with kings. A king can lie on nothing, and the longest run can grow on it.',
  answerHarder:
    'Under New game, choose a hard deal, or fewer free cells. The solver picks a deal that can still be won.',
} satisfies Record<string, Text>;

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
