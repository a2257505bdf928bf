import { FREECELL } from '../../src/games/freecell/game.ts';
import { Hand } from '../../src/table/hand.ts';
import { Tableau } from '../../src/table/tableau.ts';

/** A hand over one FreeCell position, which notes what it asks for. */
export function handOver(position, hinted) {
  const tableau = new Tableau(FREECELL, position);
  const asked = { played: [], refused: [], changes: 0 };
  const hand = new Hand({
    tableau: () => tableau,
    hinted: () => hinted,
    play: (move) => asked.played.push(move),
    refuse: (attempt) => asked.refused.push(attempt),
    handChanged: () => asked.changes++,
  });
  return { hand, asked, tableau };
}
