import { endPart, mention, shapeNetwork } from '../../fair/network';
import { ALL, bit, KINGS, lowestOf, nextHome, pairsOf, sizeOf, suitOf } from '../cards';
import { openPairs } from '../moves';
import { depthOf, draw, earlierThan, Position, withinReach } from '../position';

/* The network's input features: for each card that is not home, where it is, and where the cards that it depends on are. */

const enum Place {
  Home,
  Buried,
  Covered,
  Open,
  LockedCovered,
  LockedOpen,
  Reached,
  Unreached,
  /** Below an ace, or above a king. */
  Beyond,
  Count,
}

/** Where each kind of feature starts. */
const enum Feature {
  /* The context. */
  DrawAndTurning = 0,
  Spaces = DrawAndTurning + 2 * 8,
  UnseenCount = Spaces + 3,
  TalonSize = UnseenCount + 22,
  /* A card. */
  RankAndPlace = TalonSize + 25,
  Twin = RankAndPlace + 13 * 8,
  Lower = Twin + Place.Count,
  Higher = Lower + Place.Count,
  Base = Higher + Place.Count,
  Load = Base + Place.Count,
  WayHome = Load + Place.Count,
  WayOut = WayHome + 7 * 4,
  Depth = WayOut + 4 * 3,
  /* A card of the talon, in draw 3. */
  Beat = Depth + 7,
  Triple = Beat + 3 * 4 * 2,
  Shifts = Triple + 8,
  Order = Shifts + 3 * 3 * 3,
  Count = Order + 3 * 2 * 2,
}

shapeNetwork(Feature.Count, 32);

const COLUMNS: i32 = 7;
/** The `Place` of each card, with one rank of padding below the aces and one above the kings. */
const PLACES: usize = memory.data(60) + 4;

function placeOf(card: i32): u32 {
  return load<u8>(PLACES + card);
}

function setPlace(cards: u64, place: Place): void {
  for (; cards; cards &= cards - 1) store<u8>(PLACES + lowestOf(cards), place);
}

/** The cards that can go to a column now, or once others of a `supply` have gone there. */
function placeableWith(placeable: u64, supply: u64): u64 {
  for (let more: u64; (more = (pairsOf(placeable & supply) >> 4) & ~placeable);) placeable |= more;
  return placeable;
}

function has(cards: u64, card: u32): u32 {
  return ((cards >> card) & 1) as u32;
}

/** The features of a talon card in draw 3. Playing an earlier card shifts this card's place, or beat, in its group of three. */
function describeInTalon(position: Position, card: u32, reach: u64, playable: u64): void {
  const earlier = position.talon & earlierThan(card);
  const place = sizeOf(earlier) + 1;
  const ahead = place - (position.cursor as i32);
  const isLast = place == sizeOf(position.talon);
  mention(Feature.Beat + ((place % 3) * 4 + (ahead < 0 ? 3 : ahead % 3)) * 2 + i32(isLast));
  mention(Feature.Triple + min((place - 1) / 3, 7));
  const shifts = min(sizeOf(earlier & playable & reach), 2) * 3 + min(sizeOf(earlier & playable & ~reach), 2);
  // Finds the next card in the talon, if it is playable. It lies on this card in the waste, so playing it uncovers this
  // one.
  const later = position.talon & ~earlier & ~bit(card);
  let next: u64 = 0;
  for (let cards = later & playable; cards; cards &= cards - 1)
    if (!(later & earlierThan(lowestOf(cards)))) next = bit(lowestOf(cards));
  mention(Feature.Shifts + shifts * 3 + i32(next != 0) + i32((next & reach) != 0));
  const pair = pairsOf(bit(card));
  const order =
    min(sizeOf(earlier & suitOf(card) & (bit(card) - 1)), 2) * 4 +
    i32((earlier & (pair << 4)) != 0) * 2 +
    i32((earlier & (pair >> 4)) != 0);
  mention(Feature.Order + order);
}

function mentionNeighbours(card: i32): void {
  mention(Feature.Twin + placeOf(card ^ 1));
  mention(Feature.Lower + placeOf((card ^ 2) - 4));
  mention(Feature.Higher + placeOf((card ^ 2) + 4));
  for (let twin = card & ~1; twin <= (card | 1); twin++) {
    mention(Feature.Base + placeOf(twin + 4));
    mention(Feature.Load + placeOf(twin - 4));
  }
}

export function describe(position: Position, unseen: u64, turning: u32): void {
  const home = position.home;
  const locked = position.locked;
  const talon = position.talon;
  const shown = position.out & ~home;
  const buried = ALL & ~position.out & ~home & ~talon;
  const open = openPairs(shown, locked);
  const reach = withinReach(position);
  const spaces = COLUMNS - sizeOf(locked | (shown & KINGS)) - i32(turning > 0);
  const placeable = (open >> 4) | (spaces > 0 ? KINGS : 0);
  const soon = placeableWith(placeable, reach);
  const later = placeableWith(placeable, talon | locked);

  store<u32>(PLACES - 4, Place.Beyond * 0x01010101);
  store<u32>(PLACES + 52, Place.Beyond * 0x01010101);
  setPlace(home, Place.Home);
  setPlace(buried, Place.Buried);
  setPlace(shown & ~locked & ~open, Place.Covered);
  setPlace(shown & ~locked & open, Place.Open);
  setPlace(locked & ~open, Place.LockedCovered);
  setPlace(locked & open, Place.LockedOpen);
  setPlace(reach, Place.Reached);
  setPlace(talon & ~reach, Place.Unreached);

  mention(Feature.DrawAndTurning + (draw >> 1) * 8 + min(turning, 7));
  mention(Feature.Spaces + min(max(spaces, 0), 2));
  mention(Feature.UnseenCount + min(sizeOf(unseen), 21));
  mention(Feature.TalonSize + min(sizeOf(talon), 24));
  endPart();
  for (let cards = ALL & ~home; cards; cards &= cards - 1) {
    const card = lowestOf(cards);
    const lower = suitOf(card) & (bit(card) - 1) & ~home;
    mention(Feature.RankAndPlace + (card >> 2) * 8 + placeOf(card));
    mentionNeighbours(card);
    mention(Feature.WayHome + min(sizeOf(lower), 6) * 4 + min(sizeOf(lower & buried), 3));
    const bases = min(sizeOf((pairsOf(bit(card)) << 4) & ALL & ~locked & shown), 2);
    mention(Feature.WayOut + (has(placeable, card) + has(soon, card) + has(later, card)) * 3 + bases);
    if (has(locked, card)) mention(Feature.Depth + min(depthOf(card), 6));
    if (draw == 3 && has(talon, card)) describeInTalon(position, card, reach, placeable | nextHome(home));
    endPart();
  }
}
