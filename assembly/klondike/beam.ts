import { file, openBuckets, takeBest } from '../shared/buckets';
import { mix } from '../shared/mix';
import { countNodes, Outcome } from '../shared/progress';
import { ALL, bit, lowestOf, pairsOf, safeCards, sizeOf, suitOf } from './cards';
import { ascend, memberAt, memberCount, newToColumn, newToHome, startFamily, visit } from './family';
import { MOST_CHOICES, winLength, winningChoice } from './line';
import { Known, note, recall } from '../shared/memo';
import {
  blockers,
  copy,
  depthOf,
  earlierThan,
  hashOf,
  play,
  Position,
  START,
  turnsTo,
  weights,
  withinReach,
} from './position';
import { CHOICES_END } from './verdict';

/*
 * A beam search for a shorter win than the known one. Every win makes the same number of irreversible moves, so the
 * beam has one layer for each. Every card goes home once, so only the other moves count as `cost`. The known win has a
 * node in every layer, so the beam always ends with a win that is no longer than the known one.
 */

class Node extends Position {
  cost!: i32;
  /** The foundations from which the move to this node was made. */
  made!: u64;
  parent!: usize;
  card!: u8;
  goesHome!: bool;
}

class Candidate {
  link!: usize;
  parent!: usize;
  home!: u64;
  cost!: i32;
  card!: u8;
  goesHome!: bool;
}

/** Indexes of the beam's weights, each a signed byte at the end of `INPUT`. */
const enum Weight {
  /** The beam's width, in units of WIDTH_UNIT nodes. */
  Width,
  Move,
  Stock,
  Waste,
  Blocker,
  Home,
  WasteBlocker,
  LowInWaste,
  LowHidden,
  Depth,
  Locked,
}

const WIDTH_UNIT: u32 = 32;
const NODE_BYTES: u32 = 56;
const CANDIDATE_BYTES: u32 = 24;
const CANDIDATES_A_NODE: u32 = 16;
/** At most this many members of a family are expanded, each with at most one card taken back from the foundations. */
const MOST_MEMBERS: u32 = 24;
/** Taking a card back is a move, and so is sending it home again. */
const DOWN_COST = 2;
const LOW_CARDS: u64 = 0xfffff;
const CHILD = changetype<Node>(memory.data(NODE_BYTES, 8));
/**
 * A crowd is a layer's nodes that have the same locked cards. They tend to be all won or all lost, so one crowd may
 * fill only about 1 / LEAST_CROWDS of a layer.
 */
const LEAST_CROWDS: u32 = 32;
const CROWD_SLOTS: u32 = 4096;
const CROWD_SIZES: usize = memory.data(CROWD_SLOTS << 1, 2);
const NODES: usize = CHOICES_END;

let width: u32 = 0;
let mostInCrowd: u32 = 0;
let layer: u32 = 0;
/** The cost of the win that the last beam found. */
export let cheapest: i32 = 0;
/** The current layer's nodes. The first node is on the known win. */
let layerStart: usize = 0;
let layerEnd: usize = 0;
let expanded: usize = 0;
let candidates: usize = 0;
let candidatesEnd: usize = 0;
let nextCandidate: usize = 0;

function weightOf(weight: Weight): i32 {
  return load<i8>(weights + weight);
}

function costOf(node: Node, card: u32, goesHome: bool, downs: i32): i32 {
  return node.cost + DOWN_COST * downs + (goesHome ? 0 : 1) + (node.talon & bit(card) ? turnsTo(node, card) : 0);
}

/** The cost so far, and a guess at what is to come. */
function scoreOf(node: Node): i32 {
  const inPlace = (ALL & ~node.out & ~node.talon) | node.locked;
  let score = weightOf(Weight.Move) * node.cost + weightOf(Weight.Home) * sizeOf(node.home);
  score +=
    weightOf(Weight.Blocker) * sizeOf(inPlace & blockers) + weightOf(Weight.LowHidden) * sizeOf(inPlace & LOW_CARDS);
  for (let cards = node.locked; cards; cards &= cards - 1) {
    const depth = depthOf(lowestOf(cards));
    score += weightOf(Weight.Locked) + ((weightOf(Weight.Depth) * depth * depth) >> 3);
  }
  for (let cards = node.talon; cards; cards &= cards - 1) {
    const card = lowestOf(cards);
    const earlier = node.talon & earlierThan(card);
    if (sizeOf(earlier) >= (node.cursor as i32)) score += weightOf(Weight.Stock);
    else {
      score += weightOf(Weight.Waste) + (bit(card) & LOW_CARDS ? weightOf(Weight.LowInWaste) : 0);
      if (earlier & suitOf(card) & (bit(card) - 1)) score += weightOf(Weight.WasteBlocker);
    }
  }
  return score;
}

/**
 * Estimates the extra moves between two nodes. Before a covered card goes home, the cards on it must move to its twin.
 * A position does not record which twin they lie on, so this is a guess.
 */
function swapsBetween(parent: Node, child: Node): i32 {
  const loaded = pairsOf(child.out & ~child.home & ~child.locked) << 4;
  return sizeOf(child.home & ~parent.home & parent.out & ~parent.locked & loaded);
}

function makeChild(parent: Node, home: u64, card: u32, goesHome: bool, cost: i32, child: Node): void {
  copy(parent, child);
  child.home = child.made = home;
  play(child, card, goesHome);
  ascend(child, 0, true);
  child.cost = cost + swapsBetween(parent, child);
  child.parent = changetype<usize>(parent);
  child.card = card as u8;
  child.goesHome = goesHome;
}

function propose(node: Node, home: u64, cards: u64, goesHome: bool, downs: i32): void {
  for (; cards && nextCandidate < candidatesEnd; cards &= cards - 1) {
    const candidate = changetype<Candidate>(nextCandidate);
    candidate.parent = changetype<usize>(node);
    candidate.home = home;
    candidate.card = lowestOf(cards) as u8;
    candidate.goesHome = goesHome;
    candidate.cost = costOf(node, candidate.card, goesHome, downs);
    makeChild(node, home, candidate.card, goesHome, candidate.cost, CHILD);
    file(nextCandidate, scoreOf(CHILD));
    nextCandidate += CANDIDATE_BYTES;
    countNodes(1);
  }
}

function expand(node: Node): void {
  const reach = withinReach(node);
  startFamily(node.home);
  for (let index: u32 = 0; index < min(memberCount, MOST_MEMBERS); index++) {
    const member = memberAt(index);
    visit(node, index, reach, 0, member.downs ? 0 : ~safeCards(member.home));
    const forced = index ? 0 : newToHome & node.locked & safeCards(member.home);
    if (forced) return propose(node, member.home, bit(lowestOf(forced)), true, 0);
    propose(node, member.home, newToHome, true, member.downs);
    propose(node, member.home, newToColumn, false, member.downs);
  }
}

function openLayer(start: usize, end: usize): void {
  expanded = layerStart = start;
  layerEnd = end;
  nextCandidate = candidates;
  openBuckets(scoreOf(changetype<Node>(end - NODE_BYTES)));
}

/** Accepts a node for the next layer, unless its position was already seen or its crowd is full. */
function admit(node: Node): bool {
  const hash = hashOf(node, node.home, node.cursor);
  const crowd = CROWD_SIZES + (((mix(node.locked) as u32) % CROWD_SLOTS) << 1);
  if (load<u16>(crowd) > mostInCrowd || recall(hash) != Known.Not) return false;
  note(hash, Known.Lost);
  store<u16>(crowd, load<u16>(crowd) + 1);
  return true;
}

/** Makes the next layer from the known win's next position and the best candidates. */
function select(): void {
  const known = changetype<Node>(layerStart);
  const choice = winningChoice(layer++);
  const cost = costOf(known, choice.card, choice.goesHome, sizeOf(known.home & ~choice.home));
  makeChild(known, choice.home, choice.card, choice.goesHome, cost, changetype<Node>(layerEnd));
  let end = layerEnd + NODE_BYTES;
  memory.fill(CROWD_SIZES, 0, CROWD_SLOTS << 1);
  for (let best: usize; end < layerEnd + width * NODE_BYTES && (best = takeBest());) {
    const candidate = changetype<Candidate>(best);
    const node = changetype<Node>(end);
    makeChild(
      changetype<Node>(candidate.parent),
      candidate.home,
      candidate.card,
      candidate.goesHome,
      candidate.cost,
      node,
    );
    if (admit(node)) end += NODE_BYTES;
  }
  openLayer(layerEnd, end);
}

/** In the last layer nothing is locked and the talon is empty, so each node is a win. */
function keepCheapest(): void {
  let best = changetype<Node>(layerStart);
  for (let at = layerStart; at < layerEnd; at += NODE_BYTES)
    if (changetype<Node>(at).cost < best.cost) best = changetype<Node>(at);
  cheapest = best.cost;
  for (; layer; best = changetype<Node>(best.parent)) {
    const choice = winningChoice(--layer);
    choice.home = best.made;
    choice.card = best.card;
    choice.goesHome = best.goesHome;
  }
}

export function usualWidth(): u32 {
  return weightOf(Weight.Width) * WIDTH_UNIT;
}

/** The address at which a beam's nodes and candidates end. Its memo goes after them. */
export function beamEnd(beamWidth: u32): usize {
  return NODES + beamWidth * ((MOST_CHOICES + 1) * NODE_BYTES + CANDIDATES_A_NODE * CANDIDATE_BYTES);
}

/** Starts a beam. The limit on a crowd's size is halved `thinning` times. */
export function beginBeam(beamWidth: u32, thinning: u32): void {
  width = beamWidth;
  mostInCrowd = (width / LEAST_CROWDS) >> thinning;
  layer = 0;
  candidatesEnd = beamEnd(width);
  candidates = candidatesEnd - width * CANDIDATES_A_NODE * CANDIDATE_BYTES;
  const root = changetype<Node>(NODES);
  copy(START, root);
  ascend(root, 0, true);
  root.cost = 0;
  openLayer(NODES, NODES + NODE_BYTES);
}

export function stepBeam(): Outcome {
  if (layer == winLength) {
    keepCheapest();
    return Outcome.Solved;
  }
  if (expanded == layerEnd) select();
  else {
    expand(changetype<Node>(expanded));
    expanded += NODE_BYTES;
  }
  return Outcome.Running;
}
