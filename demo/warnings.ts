import { contrast, LARGE_CONTRAST, TEXT_CONTRAST } from '../src/core/contrast.js';
import { isDate } from '../src/core/dates.js';
import type { Move, Position } from '../src/core/position.js';
import type { SolitaireElement } from '../src/element/solitaire-element.js';
import { readNumber } from '../src/formats/numbers.js';
import { TAG, VARIANT } from './game.js';
import type { Choices } from './snippet.js';
import type { TextKey } from './texts.js';

const INKS = { table: ['#ffffff'], accent: ['#ffffff'], card: ['#c21f30', '#1c2230'] };
const WARNINGS = { table: 'unreadableTable', accent: 'unreadableAccent', card: 'unreadableCard' } as const;
const NODE_LIMIT = 2_000_000;

const colourWarnings = ({ colours }: Choices): TextKey[] =>
  (['table', 'card', 'accent'] as const)
    .filter(
      (name) =>
        colours[name] &&
        INKS[name].some((ink) => contrast(ink, colours[name]) < (name === 'card' ? LARGE_CONTRAST : TEXT_CONTRAST)),
    )
    .map((name) => WARNINGS[name]);

/** Asks a game that is not on the page. It deals another game in place of one that it cannot read. */
async function dealWarnings({ attributes }: Choices, signal: AbortSignal): Promise<TextKey[]> {
  const { deal, cells } = attributes;
  if (!deal) return [];
  const daily = /^daily(?::(.*))?$/i.exec(deal);
  if (daily) return daily[1] !== undefined && !isDate(daily[1]) ? ['badDeal'] : cells ? ['riskyDaily'] : [];
  await customElements.whenDefined(TAG);
  const game = document.createElement(TAG) as SolitaireElement<Position, Move>;
  Object.assign(game, { noStorage: true, [VARIANT]: attributes[VARIANT], deal });
  if (game.deal !== readNumber(deal)) return ['badDeal'];
  const { status } = await game.solve({ goal: 'first', nodeLimit: NODE_LIMIT, signal });
  return status === 'solved' ? [] : [status === 'unsolvable' ? 'impossible' : 'unsure'];
}

export const warningsFor = async (choices: Choices, signal: AbortSignal): Promise<TextKey[]> => [
  ...(await dealWarnings(choices, signal)),
  ...colourWarnings(choices),
];
