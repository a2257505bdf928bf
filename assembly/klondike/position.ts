import { mix } from '../shared/mix';
import { ALL, bit, KINGS, sizeOf, suitOf } from './cards';

/*
 * A position is only sets of cards. It does not record which of two twins a card lies on, since the card can move
 * freely between them. A card is `locked` while it heads the last run of a column and has never moved: moving it is
 * irreversible. The stock and the waste are one `talon`, of which the first `cursor` cards are the waste.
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
 * The JavaScript host writes these bytes: the draw; the size of the waste; the talon's cards; each column's cards, the
 * deepest first, with STARTS_RUN on each card that cannot move with the one before. END follows each pile. Then come
 * the beam's weights. For the fair player, the FACE_DOWN cards are in arbitrary order: they only list the unseen cards.
 */
export const INPUT: usize = memory.data(96);

/* Tables indexed by card, which describe the starting layout. Moves do not change them. */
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
/** The length of the column that has no face-up card, because its last card is about to turn; 0 if there is none. */
export let turning: u32 = 0;

/** Overrides the draw, so that a deal of draw 3 can be searched as draw 1. */
export function setDraw(cards: u32): void {
  draw = cards;
}

/** The cards that come before `card` in the talon. */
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

/**
 * Makes the run that starts at `head` the last of its column, and locks `head`. A king with nothing beneath it is not locked: it
 * is like a king that has moved to an empty column.
 */
function uncover(position: Position, head: u32): void {
  if (head == NONE) return;
  position.out |= load<u64>(RUNS + (head << 3));
  position.locked |= bit(head) & ~(grounded & KINGS);
}

/** Whether a card that heads a run lies on one that is FACE_DOWN. */
export function hidesCard(card: u32): bool {
  return load<u8>(BENEATH + card) == NONE && depthOf(card) > 0;
}

/** Turns up `card`, which lies on `depth` face-down cards. */
export function turnUp(position: Position, card: u32, depth: u32): void {
  store<u8>(BENEATH + card, NONE);
  store<u8>(DEPTHS + card, depth);
  store<u64>(RUNS + (card << 3), bit(card));
  grounded = depth ? grounded & ~bit(card) : grounded | bit(card);
  uncover(position, card);
}

/** Makes an irreversible move: a locked card, or a card of the talon, goes home or to a column. */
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

/** `out` is not hashed, since the locked cards and the talon determine it. The hash's lowest bit is left clear for the memo. */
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
