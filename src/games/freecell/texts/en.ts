import type { Text } from '../../../locale/message.js';
import { en as shared } from '../../../locale/texts/en.js';

export const en = {
  ...shared,

  // The table
  game: 'FreeCell',
  board: 'FreeCell table',
  keysInBrief: 'Arrows move, Enter picks up and puts down. R reads a pile, B the table, F finds a card. ? gives help.',
  cell: 'Free cell {n}',
  capacity: 'You can move {n:cards}',
  capacityAny: 'You can move any run',
  toCell: '{cards} to free cell {n}.',
  cellCount: 'Free cells',
  withCells: '{deal} (free cells: {n})',

  // Refusals
  'stays-home': 'A card on a foundation stays there.',
  'not-a-run': 'This card is covered. Cards move together only if they descend in alternating colours.',
  'cell-taken': 'There is no room in the cell.',
  'column-order': 'A card goes on one of the other colour that is one rank higher.',
  'run-too-long': 'This run has {count:cards}, but only {n} can move there now.',
  halvedLimit: 'The empty column that it goes to cannot also help, which halves the limit.',

  // Faults
  'bad-deal': 'A deal number is a whole number from 1 to 8,589,934,591.',
  'bad-cells': 'The number of free cells must be 0 to 4.',
  'too-many-cells': 'The cells hold {count:cards}, more than this game has room for.',
  'boards-only': 'This has fc-solve’s boards, but not its moves. Run it with -m.',
  'column-count':
    'A board has 8 columns, and this has {count}. Write an empty column as “:”, or a gap in a row as “--”.',
  'rows-or-columns':
    'These 8 lines could be rows or columns. Start each column with “:”, or write each gap in a row as “--”.',

  // What a hinted move is for
  wins: 'wins the game',
  winsLater: 'wins the game in {n:moves}',
  frees: 'uncovers {card:object}, which goes home',
  freesLater: 'helps to uncover {card:object} in {n:moves}',
  empties: 'empties column {column}',
  emptiesLater: 'helps to empty column {column} in {n:moves}',
  goesHome: 'lets {card:object} go home',
  makesPlace: 'makes a place for {card:object}',
  clearsCell: 'clears a free cell',
  reaches: 'uncovers {card:object}',

  // The guide
  aimTitle: 'The aim',
  aim: 'Move all 52 cards to the four foundations, each suit from its ace up to its king. Every card lies face up from the start, so you win by planning, not by luck.',
  zonesTitle: 'The table',
  zoneColumns: 'Eight columns hold the deal. You play from the uncovered end of each.',
  zoneCells: 'Four free cells, top left, hold one card each until you have a better place for it.',
  zoneFoundations: 'Four foundations, top right, take one suit each.',
  rulesTitle: 'The rules',
  ruleBuild:
    'In a column, a card goes on one of the other colour that is one rank higher: a red eight on a black nine. Cards that lie in this order are a run.',
  ruleSpaces: 'Any uncovered card can go to a free cell. Any card or run can go to an empty column.',
  ruleHome:
    'A foundation starts with its ace and goes up by suit. A card that reaches it stays there, unless you undo.',
  capacityTitle: 'How many cards move at once',
  capacityRule:
    'A run moves in one go if there is room to move it card by card. Count your free cells, add one, and double that for each empty column. The line under the table always shows the result.',
  capacityExample:
    'With 1 free cell and 2 empty columns you can move (1 + 1) × 2 × 2 = 8 cards. Into one of those empty columns only 4 can go, since it cannot also be a stop on the way.',
  automaticTitle: 'Automatic moves',
  automaticRule:
    'After each of your moves, cards that you can no longer need go home by themselves: aces, twos, and any card once both cards that could lie on it are home. When every column descends, the game finishes itself. Automatic moves are not counted.',
  controlsTitle: 'Controls',
  controlDrag: 'Drag a card or a run. The places that would take it are marked.',
  controlTap:
    'Or tap it, and it goes to its best place. To choose the place yourself with a second tap, change the tap in Settings.',
  controlPart: 'To move only part of a run to an empty column, drag or tap the card where that part begins.',
  controlPeek: 'Press and hold a covered card, or use the right mouse button, to see it whole.',
  controlWindows: 'With the tap set as in Windows, a double tap sends a card to a free cell.',
  controlPause: 'Tap the clock to pause. For easier reading, choose the large print deck in Settings.',
  keysTitle: 'Keys',
  keyArrows: 'Move between piles, and along a column to choose how much of a run to take.',
  keyEnter: 'Pick up, and put down. Twice on one pile sends the cards to their best place.',
  keyEscape: 'Put the cards back, or close a dialog.',
  keyColumns: 'Pick up from that column, or put down on it.',
  keyCell: 'Put the card in a free cell, or pick up the next card from one.',
  keyHome: 'Send the card to its foundation.',
  keyUndo: 'Undo, and redo.',
  keyHint: 'A hint, and “Can I still win?”',
  keyNewGame: 'New game.',
  keyWindows: 'A random game, a deal by its number, and the statistics.',
  keyPause: 'Pause, and play on.',
  keyRead: 'For screen readers: read this pile, and the whole table.',
  keyFind: 'Find a card.',
  dealsTitle: 'Deal numbers',
  dealsWindows:
    'A number gives the same deal as it does in Windows FreeCell, so you can compare results with anyone. Every deal from 1 to 99,999 can be won, except 11982. Of the first million, only eight cannot.',
  dealsHigher:
    'Higher numbers, up to 8,589,934,591, continue as in FreeCell Pro. A rare one among them is impossible. A random deal is always one that can be won.',
  storyTitle: 'FreeCell and Klondike',
  storyKlondike:
    'Klondike, the other famous solitaire, hides most of its cards and has a stock to turn over. FreeCell shows you every card, has no stock, and lets any card start an empty column, not only a king.',
  storyOrigin: 'Paul Alfille made FreeCell in 1978, for the PLATO computer system.',
  strategyTitle: 'Strategy',
  tipSurvey: 'Look over the whole table before the first move. The obvious move is often the wrong one.',
  tipAces: 'Free the aces and twos early, the deeply buried ones above all.',
  tipCells: 'Guard the free cells. Before you put a card in one, know how it will get out.',
  tipColumn: 'An empty column is worth more than a free cell: it holds a whole run, and doubles what you can move.',
  tipShort: 'Short columns are the easiest to clear, so start with those.',
  tipLow: 'Do not bury low cards under a long run. You will need them first.',
  tipKings: 'Start empty columns with kings. A king can lie on nothing, and the longest run can grow on it.',
  tipHelp: 'Use Undo to try out an idea, and Hint to see what a move is for. A tap on the marked card plays the hint.',
  questionsTitle: 'Questions',
  askLost: 'How do I know that a game is lost?',
  answerLost:
    'Choose “Can I still win?” under More. The game says “lost” only after it has tried every way on, and it can take you back to the last position that could be won.',
  askSaved: 'Will I lose my game if I close the page?',
  answerSaved:
    'No. Each move is saved in this browser, unless the site or the browser has turned that off. New game lists your last 20 unfinished games.',
  askRecords: 'Do hints and undo spoil my statistics?',
  answerRecords:
    'A win is a win. But one with the solver’s help sets no record for time or moves, and leaving a game unfinished to start a fresh one ends your streak.',
  askDaily: 'Is there a deal of the day?',
  answerDaily:
    'Yes, the same for everyone. The calendar ticks the days that you have won, and lets you catch up on past ones.',
  askMove: 'Can I take my results to another device?',
  answerMove: 'Yes. Under More, “Save and restore” puts everything in one file.',
  askHarder: 'How can I make it harder?',
  answerHarder:
    'Under New game, choose a hard deal, or fewer free cells. The solver picks a deal that can still be won.',
} satisfies Record<string, Text>;
