import { nominate } from '../../shared/candidates';
import { ALL, bit, lowestOf, nextHome, pairsOf, safeCards, sizeOf, suitOf } from '../cards';
import { ascend, memberAt, memberCount, newToColumn, newToHome, startFamily, visit } from '../family';
import {
  copy,
  draw,
  faceDown,
  grounded,
  hashOf,
  hidesCard,
  depthOf,
  play,
  Position,
  START,
  turning,
  turnsTo,
  turnUp,
  withinReach,
} from '../position';
import { describe } from './features';

/*
 * A move is a `Choice` packed into 23 bits. From the lowest: six bits for the card, one for GOES_HOME, and four for the
 * height of each of the four foundations that the move is made from.
 */
const GOES_HOME: u32 = 0x40;
const HEIGHTS_SHIFT: u32 = 7;
const SUITS: u32 = 4;
/** How many members of a family `nominateMoves` visits, unless `triesAll` is set. */
const LIKELY_MEMBERS: u32 = 12;
const MOST_MEMBERS: u32 = 2048;
/** This many presses of the stock cost as much as one move. */
const PRESSES_A_MOVE: i32 = 8;
const MOST_FACE_DOWN: f32 = 21;

export const VIEW_BYTES: u32 = 64;

export function cardOf(move: u32): u32 {
  return move % GOES_HOME;
}

export function goesHome(move: u32): bool {
  return (move & GOES_HOME) != 0;
}

export function homeOf(move: u32): u64 {
  let home: u64 = 0;
  for (let ace: u32 = 0; ace < SUITS; ace++)
    home |= suitOf(ace) & (bit(((move >> (HEIGHTS_SHIFT + 4 * ace)) & 15) << 2) - 1);
  return home;
}

function heightsOf(home: u64): u32 {
  let heights: u32 = 0;
  for (let ace: u32 = 0; ace < SUITS; ace++) heights |= sizeOf(home & suitOf(ace)) << (HEIGHTS_SHIFT + 4 * ace);
  return heights;
}

/** A Klondike position as a player sees it. Implements `Seen` of assembly/fair/lines.ts. */
export class View extends Position {
  /** The length of the column whose last card is about to turn; 0 if there is none. */
  turning!: u32;
  unseen!: u64;
  cost!: i32;
  /** How often the line that led here presses the stock. */
  presses!: i32;

  /** Sets this view to the starting position that was read from `INPUT`. */
  start(): void {
    copy(START, this);
    this.turning = turning;
    this.unseen = faceDown;
    this.cost = this.presses = 0;
    this.tidy();
  }

  score(): i32 {
    return this.cost;
  }

  chores(): f32 {
    return (this.presses as f32) / (PRESSES_A_MOVE as f32);
  }

  /** As in verdict.ts, the cursor is hashed only if it makes cards reachable which a fresh pass through the stock would not. */
  hash(): u64 {
    const counts = draw == 3 && this.cursor % 3 != 0 && this.cursor != sizeOf(this.talon);
    return hashOf(this, this.home, counts ? this.cursor : 0);
  }

  nominateMoves(triesAll: bool): void {
    const reach = withinReach(this);
    startFamily(this.home);
    for (let index: u32 = 0; index < min(memberCount, triesAll ? MOST_MEMBERS : LIKELY_MEMBERS); index++) {
      const member = memberAt(index);
      const safe = safeCards(member.home);
      visit(this, index, reach, 0, triesAll || !member.downs ? ~safe : 0);
      const forced = index ? 0 : newToHome & safe & (draw == 1 ? ALL : this.locked);
      if (forced) return this.nominateEach(bit(lowestOf(forced)), member.home, true);
      this.nominateEach(newToHome, member.home, true);
      this.nominateEach(newToColumn, member.home, false);
    }
  }

  isEndedBy(move: u32): bool {
    return (this.locked & bit(cardOf(move))) != 0 && hidesCard(cardOf(move));
  }

  follow(address: usize, move: u32): bool {
    const parent = changetype<View>(address);
    memory.copy(changetype<usize>(this), address, VIEW_BYTES);
    this.cost += parent.costOf(cardOf(move), homeOf(move), goesHome(move));
    this.presses += parent.pressesFor(cardOf(move));
    this.turning = parent.isEndedBy(move) ? depthOf(cardOf(move)) : 0;
    this.home = homeOf(move);
    play(this, cardOf(move), goesHome(move));
    this.tidy();
    return this.turning > 0 || this.isWon();
  }

  isWaiting(): bool {
    return this.turning > 0;
  }

  /** Once no card is buried, only the stock of draw 3 can still hold up a win. */
  isWon(): bool {
    return !this.turning && !(this.locked & ~grounded) && (draw == 1 || !this.talon);
  }

  describe(): void {
    describe(this, this.unseen, this.turning);
  }

  /** If a card is about to turn, turns it up as the unseen card at index `pick`, modulo the number of unseen cards. */
  show(pick: u64): void {
    if (!this.turning) return;
    let cards = this.unseen;
    for (let skip = pick % sizeOf(cards); skip; skip--) cards &= cards - 1;
    turnUp(this, lowestOf(cards), this.turning - 1);
    this.unseen ^= bit(lowestOf(cards));
    this.turning = this.presses = 0;
    this.tidy();
  }

  /** Every unseen card is tried. */
  outcomes(): u32 {
    return sizeOf(this.unseen);
  }

  showOutcome(parent: usize, outcome: u32): void {
    memory.copy(changetype<usize>(this), parent, VIEW_BYTES);
    this.show(outcome);
  }

  /** Klondike's positions share no state. */
  hideOutcome(): void {}

  progress(): f32 {
    return 1 - (sizeOf(this.unseen) as f32) / MOST_FACE_DOWN;
  }

  private tidy(): void {
    if (!this.turning) ascend(this, 0, true);
  }

  /** A move's cost in the beam. Moving a locked card is free, and a move that makes that possible is cheap. */
  private costOf(card: u32, home: u64, toHome: bool): i32 {
    const helped = toHome ? nextHome(home | bit(card)) & ~nextHome(home) : pairsOf(bit(card)) >> 4;
    const own = this.locked & bit(card) ? 0 : helped & this.locked ? 1 : helped & this.talon ? 2 : 3;
    return PRESSES_A_MOVE * (own + sizeOf(this.home & ~home)) + this.pressesFor(card);
  }

  private pressesFor(card: u32): i32 {
    return this.talon & bit(card) ? turnsTo(this, card) : 0;
  }

  private nominateEach(cards: u64, home: u64, toHome: bool): void {
    for (; cards; cards &= cards - 1) {
      const card = lowestOf(cards);
      const move = card | (toHome ? GOES_HOME : 0) | heightsOf(home);
      nominate(changetype<usize>(this), move, this.cost + this.costOf(card, home, toHome));
    }
  }
}
