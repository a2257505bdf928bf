import { ALL, bit, lowestOf } from './cards';
import { memberAt, memberCount, startFamily, visit } from './family';
import { findMoves, ups } from './moves';
import { copy, play, Position, START } from './position';

/* A win is stored as its irreversible moves, called choices. Each has the foundations that it is made from. */

export class Choice {
  home!: u64;
  card!: u8;
  goesHome!: bool;
  /** The priority: a higher one is tried sooner. */
  promise!: i16;
  padding!: u32;
}

/** Each card makes at most one irreversible move. */
export const MOST_CHOICES: u32 = 52;
const WIN: usize = memory.data(MOST_CHOICES << 4, 8);
export let winLength: u32 = 0;

export function winningChoice(index: u32): Choice {
  return changetype<Choice>(WIN + index * offsetof<Choice>());
}

export function openWin(length: u32): void {
  winLength = length;
}

export function apply(position: Position, choice: Choice): void {
  position.home = choice.home;
  play(position, choice.card, choice.goesHome);
}

/**
 * The moves for the JavaScript host to read, 16 bits each: a card's bit number, plus GOES_HOME unless the card goes to
 * a column. The host adds the turns of the stock.
 */
export const LINE: usize = memory.data(1 << 14);
const GOES_HOME: u32 = 0x40;
const WALKER = changetype<Position>(memory.data(offsetof<Position>(), 8));
let length: u32 = 0;

function write(card: u32, goesHome: bool): void {
  store<u16>(LINE + (length++ << 1), card | (goesHome ? GOES_HOME : 0));
}

function writeWayTo(index: u32): void {
  if (!index) return;
  const member = memberAt(index);
  const card = member.home ^ memberAt(member.from).home;
  writeWayTo(member.from);
  write(lowestOf(card), (member.home & card) != 0);
}

/** Writes the reversible moves that send home as many of `cards` as possible. Returns the line's length. */
export function writeUps(cards: u64): u32 {
  while (true) {
    findMoves(WALKER, WALKER.home, 0, 0);
    if (!(ups & cards)) return length;
    write(lowestOf(ups & cards), true);
    WALKER.home |= bit(lowestOf(ups & cards));
  }
}

/** Writes the reversible moves that lead to the member of the current family whose foundations are `goal`. */
function walkTo(goal: u64): void {
  writeUps(goal);
  startFamily(WALKER.home);
  let index: u32 = 0;
  for (; index < memberCount && memberAt(index).home != goal; index++) visit(WALKER, index, 0, 0, ALL);
  writeWayTo(index);
}

/** Writes the moves up to the last choice to LINE, and gives their number. */
export function writeChoices(): u32 {
  length = 0;
  copy(START, WALKER);
  for (let index: u32 = 0; index < winLength; index++) {
    const choice = winningChoice(index);
    walkTo(choice.home);
    write(choice.card, choice.goesHome);
    apply(WALKER, choice);
  }
  return length;
}

/** Like `writeChoices`, but also writes the final moves that send every card home. */
export function writeLine(): u32 {
  writeChoices();
  walkTo(ALL);
  return length;
}
