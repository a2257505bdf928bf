import { file } from './buckets';
import { countNodes } from './progress';

/** A move that a beam may make, once all of its layer's are known. */
export class Candidate {
  link!: usize;
  parent!: usize;
  move!: u32;
}

export const CANDIDATE_BYTES: u32 = 12;

/** Where the next candidate goes. */
export let nextCandidate: usize = 0;

export function openCandidates(start: usize): void {
  nextCandidate = start;
}

/** Files a move by the score that it leads to. */
export function nominate(parent: usize, move: u32, score: i32): void {
  const candidate = changetype<Candidate>(nextCandidate);
  candidate.parent = parent;
  candidate.move = move;
  file(nextCandidate, score);
  nextCandidate += CANDIDATE_BYTES;
  countNodes(1);
}
