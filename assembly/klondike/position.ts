import { mix } from '../shared/mix';
import { ALL, bit, KINGS, sizeOf, suitOf } from './cards';

/*
 * A position does not say which of two twins a card lies on, since it can move from one to the other. It has only sets.
 * A card is `locked` while it heads the last run of a column, and has never moved: moving it cannot be taken back.
 * The stock and the waste are one `talon`, of which the first `cursor` cards are the waste.
 */
export class Position {
  locked!: u64;
  /** The cards that are in the last run of a column, or home. */
  out!: u64;
  home!: u64;
  talon!: u64;
  cursor!: u32;
}

export const NONE: u32 = 0xff;
const END: u32 = 0xfe;
const COLUMNS = 7;
const STARTS_RUN: u32 = 0x40;
const FACE_DOWN: u32 = 0x80;

/**
 * The host writes: the draw; the size of the waste; the talon's cards; each column's cards, the deepest first and with
 * STARTS_RUN on those that cannot move with the one before. END follows each pile. Then come the beam's weights.
 * For fair play the cards that are FACE_DOWN stand in no true order: they say only which cards have not been seen.
 */
export const INPUT: usize = memory.data(96);

/* What never changes, by card. */
const RUNS: usize = memory.data(52 << 3);
const EARLIER: usize = memory.data(52 << 3);
const BENEATH: usize = memory.data(52);
const DEPTHS: usize = memory.data(52);
/** The talon's cards in order. */
export const ORDER: usize = memory.data(52);

export const START = changetype<Position>(memory.data(offsetof<Position>(), 8));
export let draw: u32 = 1;
export let talonSize: u32 = 0;
/** The cards that head a run with nothing beneath it. */
export let grounded: u64 = 0;
/** The cards that head a run above a lower card of their suit, and so cannot go straight home. */
export let blockers: u64 = 0;
export let weights: usize = 0;
export let faceDown: u64 = 0;
/** The length of a column that shows no card, since its last is about to turn; 0 if there is none. */
export let turning: u32 = 0;

/** A search may play the deal by another draw than its own. */
export function setDraw(cards: u32): void {
  draw = cards;
}

/** The cards that come before one in the talon. */
export function earlierThan(card: u32): u64 {
  return load<u64>(EARLIER + (card << 3));
}

/** How many cards lie beneath the run that a card heads. */
export function depthOf(card: u32): i32 {
  return load<u8>(DEPTHS + card);
}

export function copy(from: Position, to: Position): void {
  to.locked = from.locked;
  to.out = from.out;
  to.home = from.home;
  to.talon = from.talon;
  to.cursor = from.cursor;
}

/** A king with nothing beneath it is as good as one that has moved there. */
function uncover(position: Position, head: u32): void {
  if (head == NONE) return;
  position.out |= load<u64>(RUNS + (head << 3));
  position.locked |= bit(head) & ~(grounded & KINGS);
}

/** Whether a card that heads a run lies on one that is FACE_DOWN. */
export function hidesCard(card: u32): bool {
  return load<u8>(BENEATH + card) == NONE && depthOf(card) > 0;
}

/** Turns up a card, on so many that are FACE_DOWN. */
export function turnUp(position: Position, card: u32, depth: u32): void {
  store<u8>(BENEATH + card, NONE);
  store<u8>(DEPTHS + card, depth);
  store<u64>(RUNS + (card << 3), bit(card));
  grounded = depth ? grounded & ~bit(card) : grounded | bit(card);
  uncover(position, card);
}

/** Takes a locked card, or one of the talon, home or to a column. */
export function play(position: Position, card: u32, goesHome: bool): void {
  if (position.locked & bit(card)) {
    position.locked ^= bit(card);
    uncover(position, load<u8>(BENEATH + card));
  } else {
    position.talon ^= bit(card);
    position.out |= bit(card);
    position.cursor = sizeOf(position.talon & earlierThan(card));
  }
  if (goesHome) position.home |= bit(card);
}

/** The talon's cards that turning the stock can bring to the top of the waste. */
export function withinReach(position: Position): u64 {
  const talon = position.talon;
  if (draw == 1 || !talon) return talon;
  let reached: u64 = 0;
  let last: u64 = 0;
  for (let index: u32 = 0, count: u32 = 0; index < talonSize; index++) {
    const card = bit(load<u8>(ORDER + index));
    if (!(talon & card)) continue;
    last = card;
    count++;
    if (count % 3 == 0 || (count >= position.cursor && (count - position.cursor) % 3 == 0)) reached |= card;
  }
  return reached | last;
}

function turnsOver(cards: i32): i32 {
  return (cards + draw - 1) / draw;
}

/** How many presses of the stock bring a card of the talon to the top of the waste. */
export function turnsTo(position: Position, card: u32): i32 {
  const size = sizeOf(position.talon);
  const place = sizeOf(position.talon & earlierThan(card)) + 1;
  const ahead = place - (position.cursor as i32);
  const isInThisPass = ahead >= 0 && (ahead % draw == 0 || place == size);
  return isInThisPass ? turnsOver(ahead) : turnsOver(size - position.cursor) + 1 + turnsOver(place);
}

/** The locked cards and the talon decide `out`. Its lowest bit is left clear. */
export function hashOf(position: Position, home: u64, extra: u32): u64 {
  return mix(mix(mix(position.locked + 1) ^ position.talon ^ ((extra as u64) << 52)) ^ home) & ~1;
}

function readColumn(at: usize): usize {
  let head = NONE;
  let seen: u64 = 0;
  for (let code: u32; (code = load<u8>(at++)) != END;) {
    const card = code & ~(STARTS_RUN | FACE_DOWN);
    if (code & FACE_DOWN) faceDown |= bit(card);
    else if (code & STARTS_RUN) {
      store<u8>(BENEATH + card, head);
      store<u8>(DEPTHS + card, sizeOf(seen));
      store<u64>(RUNS + (card << 3), 0);
      if (!seen) grounded |= bit(card);
      if (seen & suitOf(card) & (bit(card) - 1)) blockers |= bit(card);
      head = card;
    }
    if (head != NONE) store<u64>(RUNS + (head << 3), load<u64>(RUNS + (head << 3)) | bit(card));
    seen |= bit(card);
  }
  if (seen && head == NONE) turning = sizeOf(seen);
  START.home &= ~seen;
  uncover(START, head);
  return at;
}

export function readStart(): void {
  draw = load<u8>(INPUT);
  START.cursor = load<u8>(INPUT + 1);
  START.talon = START.locked = START.out = grounded = blockers = faceDown = 0;
  let at = INPUT + 2;
  talonSize = turning = 0;
  for (let card: u32; (card = load<u8>(at++)) != END;) {
    store<u8>(ORDER + talonSize++, card);
    store<u64>(EARLIER + (card << 3), START.talon);
    START.talon |= bit(card);
  }
  START.home = ALL & ~START.talon;
  for (let column = 0; column < COLUMNS; column++) at = readColumn(at);
  START.out |= START.home;
  weights = at;
}
