import type { Text } from '../../message.js';

export const en = {
  // What the games with a stock and face-down cards say alike
  score: 'Score: {n}',
  unchecked: 'Any at all',
  placeStock: 'Stock',
  foundNowhere: '{card:name}: not face up on the table.',
  bestHidden: 'Its moves would give away the face-down cards.',
  faceDown: '{n:cards} face down',
  turnsUp: 'Turns up {card:object}.',
  'face-down': 'This card is face down. Move the cards off it, and it turns by itself.',
  'stock-empty': 'The stock has no cards left.',
  'bad-deal': 'A deal number is a whole number from 1 to 2,147,483,647.',
  turns: 'turns a card in column {column}',
  turnsLater: 'helps to turn a card in column {column} in {n:moves}',
  knowsHidden: 'The solver knows the face-down cards.',
  boardReveals: 'A copied board gives away the face-down cards.',
  scoreSetting: 'Show the score',
  scoreTitle: 'The score',
  hintsTitle: 'Hints',
  hintsKnow:
    'The solver knows the face-down cards, so a hint may be a move that you could not have worked out. It never tells you what those cards are. A hint that is marked as unchecked goes only by what you can see.',
  dealsNumbers:
    'A number from 1 to 2,147,483,647 always gives the same deal, so you can compare results with a friend. Up to 31,999 the numbers match PySolFC’s.',
} satisfies Record<string, Text>;
