import { COMMAND_KEYS, CURSOR_KEYS, type Guide, QUESTIONS } from '../../../locale/guide.js';
import type { Text } from '../../../locale/message.js';
import { guideTexts } from '../../../locale/texts/guide/en.js';
import { learnTexts } from '../../../locale/texts/learn/en.js';
import type { OwnKey } from './en.js';

export const guideEnglish = {
  ...learnTexts,
  ...guideTexts,
  aim: 'Build eight runs, each of one suit from its king down to its ace. A finished run leaves the table by itself.',
  zoneColumns: 'Ten columns hold 54 of the 104 cards, most of them face down. A card turns when nothing lies on it.',
  zoneStock: 'The stock holds five more rows. Its number says how many are left.',
  zoneFoundations: 'Finished runs gather in a pile of their own.',
  ruleBuild: 'A card goes on any card that is one rank higher, whatever its suit, or on an empty column.',
  ruleRun: 'Only cards that descend in one suit move together. Those that cannot move yet are shaded.',
  ruleStock:
    'Tap the stock to deal a card onto every column. No column may be empty then, unless fewer than ten cards lie on the table.',
  scoreRule: 'You start with 500 points. Each move costs 1, and each finished run earns 100.',
  keyColumns: 'Pick up from that column, or put down on it. 0 is the tenth.',
  keyStock: 'Deal a row.',
  tipSuit: 'Build in one suit whenever you can. A run of mixed suits cannot move.',
  tipColumn: 'Empty a column early, and use it to sort the others by suit.',
  tipHigh: 'If you must mix suits, start with the high cards: more can be built on them.',
  tipDeal: 'Turn and tidy all that you can before each deal, since it buries every column.',
  hintsSlow:
    'A search can take a few seconds, and you can play on meanwhile. In Spider a loss is hard to prove, so the answer may be “not sure”.',
  dealsWinnable: 'Nearly every deal can be won, even with four suits.',
  answerHarder: 'Under New game, choose two suits, or four.',
} satisfies Record<string, Text>;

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
