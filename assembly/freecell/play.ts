import { basesOf, bit, buildersOn, CARD_END, lowest } from './cards';
import { hold, isWon, nextHome, pop, push, release, setHome, wide } from './position';
import { DUE, emptyColumns, freeCells, HELD, HOME, pileOf, read, TO_CELL, TO_HOME, TOPS } from './record';

/*
 * A move fits a u16:   at destination (1 bit) | parks (3 bits) | pile (4 bits) | card (6 bits)
 *
 * First `parks` cards go to cells, from the card's column or from the destination. Then the card, with whatever still
 * lies on it, goes to the pile. A move to a cell just parks one card more.
 */
const PILE_SHIFT: u32 = 6;
const PARKS_SHIFT: u32 = 10;
export const PARKS_AT_DESTINATION: u32 = 1 << 13;

export function moveOf(card: u32, pile: u32, parks: u32): u32 {
  return card | (pile << PILE_SHIFT) | (parks << PARKS_SHIFT);
}

export const DEPTH_BITS: u32 = 11;
/** The deepest a search goes. */
export const MAX_DEPTH: u32 = (1 << DEPTH_BITS) - 1;
const MOST_STEPS_IN_A_MOVE: u32 = 9;

/** The winning line for the host, as moves without parks. Cards that go home by themselves are listed too. */
export const LINE: usize = memory.data((MAX_DEPTH * MOST_STEPS_IN_A_MOVE + CARD_END) * 2, 2);
let lineLength: u32 = 0;
let writing: bool = false;

export function openLine(): void {
  lineLength = 0;
  writing = true;
}

export function closeLine(): u32 {
  writing = false;
  return lineLength;
}

function note(card: u32, pile: u32): void {
  if (writing) store<u16>(lineLength++ << 1, moveOf(card, pile, 0), LINE);
}

const CARRIED: usize = memory.data(16);

function lift(card: u32): void {
  const pile = pileOf(card);
  if (pile == TO_CELL) release(card);
  else pop(pile);
}

function sendHome(card: u32): void {
  note(card, TO_HOME);
  lift(card);
  setHome(read(HOME) | bit(card));
}

/** Puts every card that it can from the cells on a base. That can be taken back, and leaves far fewer positions. */
function unpark(): void {
  for (let cards: u64; (cards = read(HELD) & buildersOn(read(TOPS)));) {
    const card = lowest(cards);
    const column = pileOf(lowest(basesOf(card) & read(TOPS)));
    note(card, column);
    release(card);
    push(card, column);
  }
}

function dueNow(): u64 {
  return read(DUE) & (read(TOPS) | read(HELD));
}

function sendDue(): void {
  for (let due: u64; (due = dueNow());) sendHome(lowest(due));
}

/** Plays the automatic moves and, in a search for a verdict, empties the cells as far as it can. */
export function settle(): void {
  sendDue();
  if (wide) unpark();
}

/** Plays out a position that is as good as won, by setting aside whatever lies on its lowest card. */
export function playOut(): void {
  for (; !isWon(); sendDue()) {
    const card = pop(pileOf(lowest(nextHome())));
    const pile = freeCells() ? TO_CELL : ctz(emptyColumns());
    note(card, pile);
    if (pile == TO_CELL) hold(card);
    else push(card, pile);
  }
}

export function play(move: u32): void {
  const card = move & ((1 << PILE_SHIFT) - 1);
  const to = (move & ((1 << PARKS_SHIFT) - 1)) >> PILE_SHIFT;
  const from = pileOf(card);
  const dug = select(to, from, move >= PARKS_AT_DESTINATION);
  for (let parks = ((move % PARKS_AT_DESTINATION) >> PARKS_SHIFT) + u32(to == TO_CELL); parks; parks--) {
    const parked = pop(dug);
    note(parked, TO_CELL);
    hold(parked);
  }
  if (to == TO_HOME) sendHome(card);
  else if (to != TO_CELL) {
    note(card, to);
    let carried: u32 = 0;
    if (from == TO_CELL) release(card);
    else for (let top: u32; (top = pop(from)) != card;) store<u8>(carried++, top, CARRIED);
    for (let next = card; ; next = load<u8>(--carried, CARRIED)) {
      push(next, to);
      if (!carried) break;
    }
  }
  // Most moves leave nothing to settle, and the call costs more than the question.
  if (wide || dueNow()) settle();
}
