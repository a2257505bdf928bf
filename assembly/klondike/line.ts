import { ALL, bit, lowestOf } from './cards';
import { memberAt, memberCount, startFamily, visit } from './family';
import { findMoves, ups } from './moves';
import { copy, play, Position, START } from './position';

/* A win, kept as its moves that cannot be taken back, each with the foundations that it is made from. */

export class Choice {
  home!: u64;
  card!: u8;
  goesHome!: bool;
  /** The higher, the sooner it is tried. */
  promise!: i16;
  padding!: u32;
}

/** Each card makes one at most. */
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

/** What the host reads: a card's bit number, and GOES_HOME unless it goes to a column. The host turns the stock. */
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

/** Sends home as many of some cards as can go. */
export function writeUps(cards: u64): u32 {
  while (true) {
    findMoves(WALKER, WALKER.home, 0, 0);
    if (!(ups & cards)) return length;
    write(lowestOf(ups & cards), true);
    WALKER.home |= bit(lowestOf(ups & cards));
  }
}

/** Writes the ups and downs that lead to other foundations of the same family. */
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

/** The same for the whole win. */
export function writeLine(): u32 {
  writeChoices();
  walkTo(ALL);
  return length;
}
