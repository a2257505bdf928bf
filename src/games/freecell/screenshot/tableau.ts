/* Tells the columns' cards from all else that their strips pass through, such as the top row and toolbars. */
import type { Sighting } from './scanner.js';

/** In card widths: how far apart two cards of a column can be, and how much the first cards' heights can differ. */
const WIDEST_STEP = 1;
const UNEVENNESS = 0.3;

/** A column that starts this much lower than the others lies on something, such as face-down cards. */
const SUNKEN = 0.2;

export const isClear = ({ odds }: Sighting): boolean => odds > 0;

/** The sightings that follow one another closely from the height `top` down. A faint one does not extend the chain. */
function chainFrom(top: number, sightings: readonly Sighting[], cardWidth: number): Sighting[] {
  const chain = [];
  let last = top;
  for (const sighting of sightings.filter(({ y }) => y > top - UNEVENNESS * cardWidth)) {
    if (sighting.y > last + WIDEST_STEP * cardWidth) break;
    if (isClear(sighting)) last = sighting.y;
    chain.push(sighting);
  }
  return chain;
}

/** How many columns start lower than a FreeCell column would. */
export function sunkenCount(columns: readonly (readonly Sighting[])[], cardWidth: number): number {
  const starts = columns.flatMap((column) => column.find(isClear)?.y ?? []);
  return starts.filter((y) => y > Math.min(...starts) + SUNKEN * cardWidth).length;
}

/** The columns start at the height from which the most cards hang. The top row has no more than eight. */
export function columnsIn(strips: readonly (readonly Sighting[])[], cardWidth: number): Sighting[][] {
  const guesses = strips
    .flat()
    .filter(isClear)
    .map(({ y }) => {
      const columns = strips.map((strip) => chainFrom(y, strip, cardWidth));
      const level = columns.filter(([first]) => first?.y < y + UNEVENNESS * cardWidth);
      return { y, columns, count: level.flat().filter(isClear).length };
    });
  return guesses.sort((a, b) => b.count - a.count || b.y - a.y).at(0)?.columns ?? [];
}
