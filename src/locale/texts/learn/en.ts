import type { Text } from '../../message.js';

/** The texts of the review and its tasks. They come with the guide. */
export const learnTexts = {
  // The Learn dialog
  reviewNote: 'The moments that decided this game',
  reviewInPlayNote: 'Its key moments. If you then play on, that counts as help.',
  watchNote: 'The solver plays your game on, and says why',
  firstGame: 'Your first game',
  firstGameNote: 'Learn the rules by playing, in two minutes',

  // The review
  timeline: 'The game, move by move',
  onCourse: 'On course',
  wastedMoves: 'Wasted moves',
  lostMoves: 'Lost',
  unknownMoves: 'Not sure',
  lostBy: 'The game was lost by move {n}.',
  lostFromStart: 'This deal itself cannot be won.',
  timelineHelp: 'The lower a bar, the nearer a win.',
  noMoments: 'No single move stands out as a mistake.',
  lostAt: 'Move {n} lost the game',
  unluckyAt: 'Move {n} lost by bad luck',
  wastedAt: 'Move {n} made the game longer',
  foundAt: 'Move {n}: well found',
  youPlayed: 'Played',
  betterMove: 'Better',
  luckyMove: 'Would have won',

  // Why a move was poor or good
  buriesCard: 'It buries {card:object}, which is needed soon.',
  spendsColumn: 'It spends an empty column on one card.',
  homeTooSoon: 'It puts a card on a foundation that could still have held {card:object}.',
  stockTooSoon: 'It uses the stock while there is still a good move on the table.',
  turnsNothing: 'It passes up the chance to turn a card.',
  shiftsStock: 'Taking this card now changes which cards the next pass through the stock brings up.',
  mixesSuits: 'It mixes suits, which cannot move together.',
  fillsLastCell: 'It fills the last free cell, and no card in a cell has anywhere to go.',
  strandsCard: 'It parks {card:object} in a cell, with no card to lay it on.',
  goesRound: { one: 'The position is the same after it.', other: 'After {n} moves the position was the same again.' },
  costs: 'The best win found is {n:moves} longer after it.',
  winsSlower: 'It still wins, but there is a quicker way.',
  endsAtOnce: 'After it, no card can ever reach a foundation.',
  endsSoon: 'After it, only {n:cards} can reach the foundations before you are stuck.',
  noWinLeft: 'The solver tried every way on from there, and none wins.',
  noSign: 'That could not have been known: by the cards in sight, it was as good as any.',
  onlyMove: 'Of {n} different moves, it was the only one that wins.',

  // Tasks
  moveNumber: 'Move {n}',
  lostQuestion: 'Your game was lost here. Find a move that still wins.',
  wasteQuestion: 'Find a quicker way than the one you took.',
  rightAnswer: 'Right!',
  wrongAnswer: 'Not that move.',
  changesNothing: 'That move can be taken back, so it decides nothing. Look for another.',
  unsureOfMove: 'The solver cannot settle that move. Try another.',
  taskKeys: 'Z tries again, H shows the move, N goes on, and Escape returns to the game.',
  lessonKeys: 'Arrows move, and Enter picks up and puts down. H repeats, and N is Next.',
  nowMove: 'Play: {move}',
  notThatMove: 'That is allowed too, but first try the marked move.',
} satisfies Record<string, Text>;

/** What a game with puzzles adds. */
export const puzzleTexts = {
  dailyPuzzle: 'Daily puzzle',
  dailyNote: 'The same one for everybody today',
  dailySolved: 'Solved. A new one comes tomorrow.',
  puzzleRun: 'Puzzle run',
  runNote: 'They grow harder as your streak grows',
  runRecord: 'In a row: {n}. Your best: {best}.',
  ownMistakes: 'From your own games',
  mistakesNote: 'Losing moves to put right: {n}',
  puzzleNumber: 'Puzzle {n}',
  inARow: '{n} in a row',
  puzzleQuestion: 'Most moves here lose. Find one that wins.',
} satisfies Record<string, Text>;
