import { ARENA } from '../shared/arena';
import { bit, CLUBS, DIAMONDS, lowestOf, safeCards, sizeOf } from './cards';
import { downs, findMoves, toColumn, toHome, ups } from './moves';
import { Position } from './position';

/*
 * A family is a set of positions connected by reversible moves: `ups` to the foundations and `downs` from them (see
 * moves.ts). Its members differ only in their foundations, and if one member can be won, all can. So the searches step
 * from family to family, by irreversible moves, and can never loop.
 */

export class Member {
  home!: u64;
  toHome!: u64;
  toColumn!: u64;
  /** The index of the member that this one was first reached from. */
  from!: u16;
  /** How many cards left the foundations on the way here from the family's first member. */
  downs!: u16;
  padding!: u32;
}

const HEIGHTS: u32 = 14;
const MOST_MEMBERS: u32 = HEIGHTS * HEIGHTS * HEIGHTS * HEIGHTS;
/**
 * Maps the four foundations' heights to a member's index. An entry is valid only if that member has those heights, so
 * the table never needs clearing.
 */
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

/** The index of the member with these foundations. A new member is added, with the member `from` as its parent. */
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

/**
 * The results of `visit`: the member's irreversible moves, except those that an already visited neighbour also has,
 * since both would lead to the same family.
 */
export let newToHome: u64 = 0;
export let newToColumn: u64 = 0;

/** Finds a member's moves, and adds its neighbours to the family. Only cards in `mayFall` may leave the foundations. */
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

/** Sends home every card that can go there reversibly or, with `onlySafe`, only the `safeCards` among them. */
export function ascend(position: Position, floating: u64, onlySafe: bool): void {
  while (true) {
    findMoves(position, position.home, 0, floating);
    const cards = onlySafe ? ups & safeCards(position.home) : ups;
    if (!cards) return;
    position.home |= bit(lowestOf(cards));
  }
}
