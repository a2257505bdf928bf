import { DEPTH_BITS, MAX_DEPTH, play } from './play';
import { RECORD_BYTES, restore, save } from './record';

/*
 * A node holds no position, only the way to it. It is known by its address.
 *
 *   0  parent  u32      4  next in its queue bucket  u32      8  move  u16
 *  10  u16: how many of its children have been made, or in a proof are left (5 bits) | depth (11 bits)
 */
export const NODE_BYTES: u32 = 12;
export const NO_NODE: usize = 0;
export const MOST_CHILDREN_NOTED: u32 = 31;

export function parentOf(node: usize): usize {
  return load<u32>(node);
}

export function nextOf(node: usize): usize {
  return load<u32>(node, 4);
}

export function setNext(node: usize, next: usize): void {
  store<u32>(node, next, 4);
}

export function moveTo(node: usize): u32 {
  return load<u16>(node, 8);
}

export function depthOf(node: usize): u32 {
  return load<u16>(node, 10) & MAX_DEPTH;
}

export function childrenMade(node: usize): u32 {
  return load<u16>(node, 10) >> DEPTH_BITS;
}

/** A count too large to keep only means that some children are made twice. */
export function setChildrenMade(node: usize, made: u32): void {
  store<u16>(node, depthOf(node) | (min(made, MOST_CHILDREN_NOTED) << DEPTH_BITS), 10);
}

export function writeNode(node: usize, parent: usize, move: u32, depth: u32): void {
  store<u32>(node, parent);
  store<u32>(node, move | (depth << 16), 8);
}

/** The positions along the last path visited, by depth modulo their number, so that a nearby node costs few moves. */
const TRAIL_LENGTH: u32 = 64;
const TRAIL: usize = memory.data(TRAIL_LENGTH * RECORD_BYTES, 64);
const TRAIL_NODES: usize = memory.data(TRAIL_LENGTH * 4, 4);
const ROOT_RECORD: usize = memory.data(RECORD_BYTES, 64);
const PATH: usize = memory.data(MAX_DEPTH * 4, 4);

export let root: usize = 0;

/** Makes the position in hand the root. */
export function plant(node: usize): void {
  root = node;
  writeNode(root, NO_NODE, 0, 0);
  save(ROOT_RECORD);
  memory.fill(TRAIL_NODES, 0, TRAIL_LENGTH * 4);
}

function trailSlot(depth: u32): u32 {
  return depth & (TRAIL_LENGTH - 1);
}

/** The node's address is to be used for another. */
export function forget(node: usize): void {
  const at = TRAIL_NODES + (trailSlot(depthOf(node)) << 2);
  if (load<usize>(at) == node) store<usize>(at, NO_NODE);
}

/** Notes that the position in hand is this node's, and gives the address of a copy of it. */
function arrive(node: usize): usize {
  const slot = trailSlot(depthOf(node));
  const record = TRAIL + slot * RECORD_BYTES;
  save(record);
  store<u32>(slot << 2, node, TRAIL_NODES);
  return record;
}

/** Takes a node's position in hand, and gives the address of a copy of it. */
export function visit(node: usize): usize {
  const depth = depthOf(node);
  let known = depth;
  for (; known && load<usize>(trailSlot(known) << 2, TRAIL_NODES) != node; node = parentOf(node)) {
    store<u32>(--known << 2, node, PATH);
  }
  let record = known ? TRAIL + trailSlot(known) * RECORD_BYTES : ROOT_RECORD;
  restore(record);
  while (known < depth) {
    node = load<u32>(known++ << 2, PATH);
    play(moveTo(node));
    record = arrive(node);
  }
  return record;
}
