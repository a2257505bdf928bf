import { ARENA } from '../shared/arena';
import { Moves, openBeam, stepBeam } from './beam';
import { openBestFirst, stepBestFirst } from './best-first';
import { isMeasurable } from './depth';
import { addNoise, Pace, pace, QUICK_NETWORK, useNetwork } from './network';
import { nodes, Outcome, resetNodes } from '../shared/progress';
import { clearMemo } from '../shared/memo';
import { clearTable } from '../shared/table';
import { lackedNodes, openProof, stepProof } from './proof';

/*
 * The order of attack for a verdict. First come quick searches over compound moves, each with other noise in its weights. Then
 * rounds of a beam, which finds the wins that are easy to miss, and a complete search, which alone can prove a loss.
 * Both grow from round to round. Each stage starts afresh, so no table ever has to be rebuilt.
 *
 * A short line comes from further beams, which the host starts by `beginShortening`.
 */
const enum Stage {
  Quick,
  Broad,
  Complete,
  Short,
}

const QUICK_TRIES: u32 = 27;
const QUICK_TABLE_BITS: u32 = 10;
/** The quick search's table doubles after this many tries. */
const TRIES_PER_SIZE: u32 = 9;
/** One try in so many follows every compound move. */
const TRIES_PER_THOROUGH: u32 = 4;
/** The first rounds' beams follow compound moves; later ones every legal move, since the rarest wins need unlikely ones. */
const COMPOUND_ROUNDS: u32 = 2;
const BROAD_WIDTHS: usize = memory.data<u16>([192, 1024, 1024, 4096, 8192]);
const BROAD_ROUNDS: u32 = 5;
const FIRST_PROOF_BYTES: u32 = 1 << 19;
const PROOF_GROWTH_BITS: u32 = 3;
/** In sixteenths of a proof's memory. A proof that has it all, and runs out of nodes, is tried again with more. */
const FIRST_NODE_SHARE: u32 = 2;
const MOST_NODE_SHARE: u32 = 8;

/** So many searches follow the last complete one, each in a share of its memory. */
const LAST_TRIES: u32 = 16;
const LAST_TRY_SHARE: u32 = 8;

let stage = Stage.Quick;
let lastTries: u32 = 0;
let tries: u32 = 0;
let round: u32 = 0;
/** False once compound moves are known to be of no use. */
let compounds: bool = true;
/** How much memory the last complete search had. */
let lastBytes: u32 = 0;
let nodeShare: u32 = 0;
let isClear: bool = false;
let outcome = Outcome.Stopped;
let nodeLimit: f64 = 0;
let memoryLimit: u32 = 0;

function threeQuarters(bits: u32): u32 {
  return 3 << (bits - 2);
}

function openQuick(): Outcome {
  stage = Stage.Quick;
  isClear = false;
  if (tries) addNoise(tries);
  else useNetwork(QUICK_NETWORK);
  const doublings = tries / TRIES_PER_SIZE;
  const capacity = min(threeQuarters(QUICK_TABLE_BITS), pace(Pace.Budget)) << doublings;
  return openBestFirst(QUICK_TABLE_BITS + doublings, capacity, (tries + 1) % TRIES_PER_THOROUGH == 0);
}

function openRound(): Outcome {
  const isCompound = round < COMPOUND_ROUNDS;
  if (round >= BROAD_ROUNDS || (isCompound && !compounds)) return openComplete();
  stage = Stage.Broad;
  isClear = false;
  const opened = openBeam(isCompound ? Moves.Compound : Moves.All, load<u16>(round << 1, BROAD_WIDTHS), u32.MAX_VALUE);
  return opened == Outcome.Stopped ? openComplete() : opened;
}

/** Opens the round's complete search. A round that would take over half of the memory takes it all. */
function openComplete(): Outcome {
  const most = memoryLimit - (ARENA as u32);
  const wanted = (FIRST_PROOF_BYTES as u64) << (round * PROOF_GROWTH_BITS);
  const bytes = wanted > most / 2 ? most : (wanted as u32);
  const isRetried = bytes == lastBytes && lackedNodes && nodeShare < MOST_NODE_SHARE;
  if (isRetried) nodeShare *= 2;
  else if (bytes <= lastBytes) return ++round < BROAD_ROUNDS ? openRound() : openLastTry();
  lastBytes = bytes;
  stage = Stage.Complete;
  isClear = false;
  useNetwork(QUICK_NETWORK);
  return openProof(bytes, nodeShare);
}

/** Memory does not suffice for a proof, but a search with noisy weights may still find a win. */
function openLastTry(): Outcome {
  if (++lastTries > LAST_TRIES || lastBytes < FIRST_PROOF_BYTES) return Outcome.Stopped;
  stage = Stage.Complete;
  isClear = false;
  addNoise(lastTries);
  return openProof(lastBytes / LAST_TRY_SHARE, MOST_NODE_SHARE);
}

/** Decides what follows a stage that ended without a win. */
function afterStage(ended: Outcome): Outcome {
  if (stage == Stage.Short) return Outcome.Stopped;
  if (stage == Stage.Broad) return openComplete();
  if (lastTries) return ended == Outcome.Exhausted ? ended : openLastTry();
  if (stage == Stage.Complete) {
    round++;
    return ended == Outcome.Exhausted ? ended : openRound();
  }
  // Once the compound moves have run dry, changing their order cannot help.
  compounds = ended != Outcome.Exhausted;
  return compounds && ++tries < QUICK_TRIES ? openQuick() : openRound();
}

/** Starts the search for any win, or for the proof that there is none. */
export function beginVerdict(mostNodes: f64, mostBytes: u32): void {
  resetNodes();
  nodeLimit = mostNodes;
  memoryLimit = mostBytes;
  tries = round = lastBytes = lastTries = 0;
  nodeShare = FIRST_NODE_SHARE;
  outcome = openQuick();
  // Compound moves rest on exact depths; the other searches only steer by them.
  compounds = isMeasurable();
  if (outcome == Outcome.Running && !compounds) outcome = openRound();
}

/** Goes straight on to the complete search. Tests call it, since an earlier stage finds nearly every win. */
export function skipToProof(): void {
  outcome = openComplete();
}

/** Goes on, within the same budget, to look for a win of at most `moveLimit` moves. */
export function beginShortening(width: u32, moveLimit: u32, triesAll: bool): void {
  stage = Stage.Short;
  isClear = false;
  outcome = openBeam(triesAll ? Moves.All : Moves.Likely, width, moveLimit);
}

/** Clearing a piece of a table takes about as long as this many steps. */
const STEPS_PER_CLEARING: i32 = 100;

/** Works for about `steps` expansions. Where it pauses has no effect on the result. */
export function run(steps: i32): Outcome {
  for (; outcome == Outcome.Running && steps > 0; steps--) {
    if (nodes >= nodeLimit) outcome = Outcome.Stopped;
    else if (!isClear) {
      isClear = stage == Stage.Complete ? !clearMemo() : clearTable();
      steps -= STEPS_PER_CLEARING;
    } else {
      outcome = stage == Stage.Quick ? stepBestFirst() : stage == Stage.Complete ? stepProof() : stepBeam();
      if (outcome > Outcome.Solved) outcome = afterStage(outcome);
    }
  }
  return outcome;
}
