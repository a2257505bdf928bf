import { nominate } from '../../shared/candidates';
import { mix } from '../../shared/mix';
import { layCost, liftCost, Weight, weightOf } from '../evaluate';
import { proposeMoves } from '../moves';
import { cardAt, DEAL, gapIn, headOf, moveOf, play } from '../play';
import {
  beneath,
  COLUMNS,
  copy,
  fieldsOf,
  hashOf,
  hiddenIn,
  isHidden,
  isJoined,
  KING,
  nextFor,
  POSITION_BYTES,
  rankOf,
  rehash,
  setValue,
  START,
  topOf,
  UNSEEN,
  valueOf,
  VALUES,
  VALUES_BYTES,
} from '../position';
import { describe } from './features';

/** A position, and after it whether a row is about to be dealt. */
export const VIEW_BYTES: u32 = POSITION_BYTES + 8;
const DEALING: usize = POSITION_BYTES;
const CARDS: u32 = 104;
const RUNS: f32 = 8;
const MOST_FACE_DOWN: f32 = 44;

/** The values of the cards that have not been seen, in no true order. */
let unseen: usize = 0;
let unseenCount: u32 = 0;
let suits: u32 = 0;

/** The lookahead tries so many of the cards that may turn, and as many rows. */
const SAMPLES: u32 = 13;
/** The cards' values and the unseen ones, from before an outcome was shown. */
const SAVED_VALUES: usize = memory.data(VALUES_BYTES);
const SAVED_UNSEEN: usize = memory.data(CARDS);
let savedCount: u32 = 0;

/** Takes one of the unseen cards, by a number. */
function drawUnseen(pick: u64): u32 {
  const at = unseen + ((pick % unseenCount--) as u32);
  const value = load<u8>(at);
  store<u8>(at, load<u8>(unseen + unseenCount));
  return value;
}

function isTurning(position: usize, column: u32): bool {
  return valueOf(topOf(position, column)) == UNSEEN;
}

/** The cheapest move into an empty column that empties no other; DEAL if there is none. */
export function fillerFor(position: usize, to: u32): u32 {
  let best = DEAL;
  let least = i32.MAX_VALUE;
  for (let from: u32 = 0; from < COLUMNS; from++) {
    let count: u32 = 1;
    for (let head = topOf(position, from); head && beneath(position, head); head = beneath(position, head), count++) {
      const cost = liftCost(position, from, head) + layCost(position, to, head);
      if (cost < least) best = moveOf(from, to, count);
      least = min(least, cost);
      if (!isJoined(position, from, head)) break;
    }
  }
  return best;
}

/** Spider as a player sees it: a `Seen` of fair/lines.ts. Its address is that of its position. */
export class View {
  get position(): usize {
    return changetype<usize>(this);
  }

  get isDealing(): bool {
    return load<bool>(this.position + DEALING);
  }

  isWaiting(): bool {
    for (let column: u32 = 0; column < COLUMNS; column++) if (isTurning(this.position, column)) return true;
    return this.isDealing;
  }

  /** Becomes the host's position. At `facts` are its suits, whether it is dealing, and how many and which cards are unseen. */
  start(facts: usize): void {
    copy(START, this.position);
    suits = load<u8>(facts);
    store<u8>(this.position + DEALING, load<u8>(facts + 1));
    unseenCount = load<u8>(facts + 2);
    unseen = facts + 3;
  }

  score(): i32 {
    return fieldsOf(this.position).score;
  }

  chores(): f32 {
    return 0;
  }

  /** The rows are unknown, so the order of the columns never counts. */
  hash(): u64 {
    return hashOf(this.position, false) ^ (this.isDealing ? 3 : 1);
  }

  nominateMoves(triesAll: bool): void {
    proposeMoves(this.position, triesAll);
    if (!fieldsOf(this.position).rows) return;
    let score = this.score() + weightOf(Weight.Move);
    for (let column: u32 = 0; column < COLUMNS; column++)
      if (!topOf(this.position, column)) score -= weightOf(Weight.Empty);
    nominate(this.position, DEAL, score);
  }

  isEndedBy(move: u32): bool {
    if (move == DEAL) return true;
    const position = this.position;
    const from = move & 15;
    const to = (move >> 4) & 15;
    const head = cardAt(position, from, move >> 8);
    if (isHidden(position, from, beneath(position, head))) return true;
    const joins = rankOf(head) == move >> 8 && valueOf(topOf(position, to)) == valueOf(head) + 1;
    return joins && rankOf(headOf(position, to)) == KING;
  }

  /** A line ends with a finished run too. A deal first fills the empty columns, and stops there if that turns a card. */
  follow(parent: usize, move: u32): bool {
    const position = this.position;
    copy(parent, position);
    store<bool>(position + DEALING, false);
    if (move != DEAL) play(position, move);
    while (move == DEAL && !this.isWaiting()) {
      const gap = gapIn(position);
      if (gap == COLUMNS) store<bool>(position + DEALING, true);
      else play(position, fillerFor(position, gap));
    }
    return this.isWaiting() || fieldsOf(position).cards < fieldsOf(parent).cards;
  }

  isWon(): bool {
    return !fieldsOf(this.position).cards && !fieldsOf(this.position).rows;
  }

  describe(): void {
    describe(this.position, suits, this.isDealing);
  }

  /** The first card to turn is the one at index `random` among the unseen. */
  show(random: u64): void {
    const position = this.position;
    if (this.isDealing) {
      for (let column: u32 = 0; column < COLUMNS; column++)
        setValue(nextFor(position, column), drawUnseen((random = mix(random))));
      play(position, DEAL);
      store<bool>(position + DEALING, false);
    }
    for (let column: u32 = 0; column < COLUMNS; column++) {
      if (!isTurning(position, column)) continue;
      setValue(topOf(position, column), drawUnseen(random));
      random = mix(random);
      rehash(position, column);
    }
  }

  outcomes(): u32 {
    return this.isWaiting() ? min(unseenCount, SAMPLES) : 1;
  }

  /** The host sorts the unseen cards by rank, so evenly spaced picks are a fair sample of the ranks. */
  showOutcome(parent: usize, outcome: u32): void {
    memory.copy(this.position, parent, VIEW_BYTES);
    memory.copy(SAVED_VALUES, VALUES, VALUES_BYTES);
    memory.copy(SAVED_UNSEEN, unseen, (savedCount = unseenCount));
    this.show(((2 * outcome + 1) * unseenCount) / (2 * this.outcomes()));
  }

  hideOutcome(): void {
    memory.copy(VALUES, SAVED_VALUES, VALUES_BYTES);
    memory.copy(unseen, SAVED_UNSEEN, (unseenCount = savedCount));
  }

  progress(): f32 {
    let hidden: u32 = 0;
    for (let column: u32 = 0; column < COLUMNS; column++) hidden += hiddenIn(this.position, column);
    const finished = (CARDS - fieldsOf(this.position).cards) / KING;
    return 0.6 * (1 - (hidden as f32) / MOST_FACE_DOWN) ** 2 + (0.4 * (finished as f32)) / RUNS;
  }
}
