import { COMMAND_KEYS, CURSOR_KEYS, type Guide, QUESTIONS } from '../../../locale/guide.js';
import type { Text } from '../../../locale/message.js';
import { guideTexts } from '../../../locale/texts/guide/en.js';
import { learnTexts } from '../../../locale/texts/learn/en.js';
import type { OwnKey } from './en.js';

export const guideEnglish = {
  ...learnTexts,
  ...guideTexts,
  aim: 'Move all 52 cards to the four foundations, each suit from its ace up to its king. To get there, turn up every face-down card.',
  zoneColumns: 'Seven columns hold 28 cards, most of them face down. A card turns when nothing lies on it.',
  zoneStock: 'The stock holds the other 24. Its cards are turned onto the waste beside it.',
  ruleSpaces: 'Any part of a face-up run can move. Only a king, or a run from one, takes an empty column.',
  ruleHome: 'A foundation starts with its ace and goes up by suit. Its top card may come back to a column.',
  ruleStock:
    'Tap the stock to turn one card, or three. Only the top card of the waste can be played. When the stock is empty, tap its place to turn the waste over, as often as you like.',
  scoreRule:
    'A card to a foundation earns 10 points, one from the waste to a column 5, and one turned in a column 5. Taking a card back from a foundation costs 15. Turning the waste over costs 100 in draw 1, and 20 from the fourth time in draw 3. The score never falls below 0.',
  automaticRule:
    'Once every column is face up and the win is sure, the game finishes itself. If that would turn the waste over, it asks you first. A setting sends the cards that you can no longer need to the foundations. These moves count, and one Undo takes them all back.',
  keyStock: 'Draw from the stock, or turn the waste over.',
  keyWaste: 'Pick up the card on the waste.',
  tipTurn: 'Turn face-down cards before anything else, starting with the column that has the most.',
  tipKings: 'Empty a column only when a king is ready for it.',
  tipHome: 'Send aces and twos to the foundations at once, but keep higher cards while others may need to lie on them.',
  hintsStock: 'Fair hints know the order of the stock from the first move. You can learn it by turning the stock once.',
  tipStock: 'In draw 3, each card that you play changes which ones come up in the next pass.',
  dealsWinnable:
    'About nine deals in ten can be won in draw 1, and eight in draw 3. A random deal and the daily deal are always among them, unless you ask for any deal at all.',
  answerHarder:
    'Under New game, choose draw 3, or a hard deal. Rules of thumb win an easy deal. A medium one needs some foresight, and on a hard one even the solver must turn back many times.',
} satisfies Record<string, Text>;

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
