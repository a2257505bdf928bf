import { distance, type Point } from './geometry.js';

/** The longest pause between the taps of a double or triple tap: Windows' own default. */
const REPEAT_MS = 500;
/** How far apart they may land, in CSS pixels. */
const REPEAT_SLOP = 24;
/** A tap that has climbed this share of the way to the next card was aimed at that card. */
const AIMED_SHARE = 0.6;

export interface Tap extends Point {
  readonly time: number;
  /** The top edge of the card under it. */
  readonly top?: number;
}

/** Whether a press, by its time and place, is the next of a double or triple tap. */
export function repeats(last: Tap | undefined, next: Tap, within: number = REPEAT_MS): boolean {
  if (!last || !within || next.time - last.time > within || distance(last, next) > REPEAT_SLOP) return false;
  const strip = last.top === undefined || next.top === undefined ? 0 : last.top - next.top;
  return strip <= 1 || last.y - next.y < strip * AIMED_SHARE;
}
