import { ARENA } from '../shared/arena';
import { bit, CLUBS, DIAMONDS, lowestOf, safeCards, sizeOf } from './cards';
import { downs, findMoves, toColumn, toHome, ups } from './moves';
import { Position } from './position';

/*
 * A family is all the positions that ups and downs lead between. They differ only in their foundations, and if one of
 * them can be won, all can. So the searches step from family to family, and can never go round in a circle.
 */

export class Member {
  home!: u64;
  toHome!: u64;
  toColumn!: u64;
  /** The index of the member that it was first reached from. */
  from!: u16;
  /** How many cards came down on that way. */
  downs!: u16;
  padding!: u32;
}

const HEIGHTS: u32 = 14;
const MOST_MEMBERS: u32 = HEIGHTS * HEIGHTS * HEIGHTS * HEIGHTS;
/** For each four heights, the index of their member, if that member's heights agree. So it needs no clearing. */
const INDEXES: usize = ARENA;
const MEMBERS: usize = INDEXES + (MOST_MEMBERS << 1);
export const FAMILY_END: usize = MEMBERS + MOST_MEMBERS * offsetof<Member>();

export let memberCount: u32 = 0;

export function memberAt(index: u32): Member {
  return changetype<Member>(MEMBERS + index * offsetof<Member>());
}

function slotOf(home: u64): usize {
  const black = sizeOf(home & CLUBS) * HEIGHTS + sizeOf(home & (CLUBS << 1));
  const red = sizeOf(home & DIAMONDS) * HEIGHTS + sizeOf(home & (DIAMONDS << 1));
  return INDEXES + ((black * HEIGHTS * HEIGHTS + red) << 1);
}

/** The index of the member with these foundations. If it is new, it is added as reached `from` another. */
function join(home: u64, from: u32, downCount: u32): u32 {
  const slot = slotOf(home);
  const known: u32 = load<u16>(slot);
  if (known < memberCount && memberAt(known).home == home) return known;
  const member = memberAt(memberCount);
  member.home = home;
  member.from = from as u16;
  member.downs = downCount as u16;
  store<u16>(slot, memberCount);
  return memberCount++;
}

export function startFamily(home: u64): void {
  memberCount = 0;
  join(home, 0, 0);
}

/** What `visit` leaves: the member's moves, less those that an earlier neighbour has, which lead to the same family. */
export let newToHome: u64 = 0;
export let newToColumn: u64 = 0;

/** Finds the moves of a member, and adds its neighbours. Only the cards that `mayFall` come down. */
export function visit(position: Position, index: u32, reach: u64, floating: u64, mayFall: u64): void {
  const member = memberAt(index);
  const home = member.home;
  findMoves(position, home, reach, floating);
  newToHome = member.toHome = toHome;
  newToColumn = member.toColumn = toColumn;
  for (let cards = ups | (downs & mayFall); cards; cards &= cards - 1) {
    const card = bit(lowestOf(cards));
    const neighbour = join(home ^ card, index, member.downs + (home & card ? 1 : 0));
    if (neighbour > index) continue;
    newToHome &= ~memberAt(neighbour).toHome;
    newToColumn &= ~memberAt(neighbour).toColumn;
  }
}

/** Sends home all that can come back, or only what is safe. */
export function ascend(position: Position, floating: u64, onlySafe: bool): void {
  while (true) {
    findMoves(position, position.home, 0, floating);
    const cards = onlySafe ? ups & safeCards(position.home) : ups;
    if (!cards) return;
    position.home |= bit(lowestOf(cards));
  }
}
