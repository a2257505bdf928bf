import type { Card } from '../core/cards.js';
import { helpEn, type HelpKey } from './help-en.js';
import { helpUk } from './help-uk.js';
import type { Catalog } from './translate.js';

export const HELP: Catalog<HelpKey> = { en: helpEn, uk: helpUk };

/** Cards lying as in a column, or side by side. A blank is a free cell. */
export interface Picture {
  readonly stacked?: boolean;
  readonly cards: readonly (Card | '')[];
}

export type Block =
  | { readonly text: HelpKey; readonly picture?: Picture }
  | { readonly list: readonly HelpKey[] }
  | { readonly keys: readonly (readonly [keys: string, meaning: HelpKey])[] }
  | { readonly question: HelpKey; readonly answer: HelpKey };

/** The guide's order, for the help dialog and for the demo's page. */
export const GUIDE: readonly (readonly [title: HelpKey, ...blocks: Block[]])[] = [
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
  ['controlsTitle', { list: ['controlDrag', 'controlTap', 'controlPart', 'controlPeek'] }],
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
    { question: 'askHarder', answer: 'answerHarder' },
  ],
];
