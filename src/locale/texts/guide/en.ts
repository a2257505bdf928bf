import type { Text } from '../../message.js';

/** What the guides of several games say alike. */
export const guideTexts = {
  aimTitle: 'The aim',
  zonesTitle: 'The table',
  rulesTitle: 'The rules',
  controlsTitle: 'Controls',
  controlDrag: 'Drag a card or a run. The places that would take it are marked.',
  controlTap:
    'Or tap it, and it goes to its best place. To choose the place yourself with a second tap, change the tap in Settings.',
  controlPeek: 'Press and hold a covered card, or use the right mouse button, to see it whole.',
  controlFelt: 'A right click on the bare table sends every card that can go to the foundations.',
  controlPause: 'Tap the clock to pause. For easier reading, choose the large print deck in Settings.',
  keysTitle: 'Keys',
  keyArrows: 'Move between piles, and along a column to choose how much of a run to take.',
  keyEnter: 'Pick up, and put down. Twice on one pile sends the cards to their best place.',
  keyEscape: 'Put the cards back, or close a dialog or a notice.',
  keyColumns: 'Pick up from that column, or put down on it.',
  keyUndo: 'Undo, and redo.',
  keyHint: 'A hint, and “Can I still win?”',
  keyNewGame: 'New game.',
  keyWindows: 'A random game, a deal by its number, and the statistics.',
  keyPause: 'Pause, and play on.',
  keyRead: 'For screen readers: read this pile, and the whole table.',
  keyFind: 'Find a card.',
  dealsTitle: 'Deal numbers',
  strategyTitle: 'Strategy',
  tipHelp: 'Use Undo to try out an idea, and Hint to see what a move is for. A tap on the marked card plays the hint.',
  questionsTitle: 'Questions',
  askLost: 'How do I know that a game is lost?',
  askSaved: 'Will I lose my game if I close the page?',
  answerSaved:
    'Usually not. Each move is saved in this browser, and New game lists up to 500 unfinished games. But a browser may erase a site’s data: Safari does after seven days without a visit, and if the game is framed in another site, whenever it quits. To be safe, use “Back up everything” under More. On an iPhone, a site on the Home Screen keeps its data, but starts empty: back up first, add the site, then open it there and restore the file.',
  askRecords: 'Do hints and undo spoil my statistics?',
  answerRecords:
    'A win is a win, unless the solver made most of its moves. But one with the solver’s help sets no record for time or moves, and leaving a game unfinished to start a fresh one ends your streak.',
  askDaily: 'Is there a deal of the day?',
  answerDaily:
    'Yes, the same for everyone. The calendar ticks the days that you have won, and lets you catch up on past ones.',
  askMove: 'Can I take my results to another device?',
  answerMove: 'Yes. Under More, in “Copies and backups”, “Back up everything” makes one file of it all.',
  askHarder: 'How can I make it harder?',
  answerLost:
    'Choose “Can I still win?” under More. The game says “lost” only after it has tried every way on, and it can take you back to the last position that could be won.',
  ruleBuild:
    'In a column, a card goes on one of the other colour that is one rank higher: a red eight on a black nine. Cards that lie in this order are a run.',
  keyHome: 'Send the card to its foundation.',
  zoneFoundations: 'Four foundations take one suit each.',
  automaticTitle: 'Automatic moves',
} satisfies Record<string, Text>;
