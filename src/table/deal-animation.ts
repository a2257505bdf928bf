import type { Point } from './geometry.js';
import { glidesOn, glideTime } from './motion.js';
import type { Painter } from './painter.js';
import type { Scene } from './scene.js';
import { spotsOf, transformTo } from './spots.js';

/** From the first card's start to the last one's, in glide durations. */
const DEALING = 3.5;
const FLIGHT = 1.3;

/** The stock, in a game that has one. Otherwise the dealer holds the pack at the foot of the table. */
function packSpot({ tableau, metrics }: Pick<Scene, 'tableau' | 'metrics'>): Point {
  const { board, card, edge } = metrics;
  const stock = tableau.piles.find(({ kind }) => kind === 'stock');
  const top = stock && spotsOf(metrics, stock).at(-1);
  return top ?? { x: Math.round((board.width - card.width) / 2), y: board.height - card.height - edge };
}

/** Flies the columns' cards to their places, row by row, from under a pack that shows meanwhile. */
export function dealOut(board: HTMLElement, painter: Painter, scene: Pick<Scene, 'tableau' | 'metrics'>): Animation[] {
  const glide = glideTime(board);
  const spot = packSpot(scene);
  const cards = scene.tableau.piles
    .flatMap((pile) => (pile.upper ? [] : pile.cards.map((card, depth) => ({ ...card, depth }))))
    .sort((a, b) => a.depth - b.depth);
  const flights = cards.flatMap(
    ({ id, face }, turn) =>
      painter.nodeOf(id)?.animate([{ transform: transformTo(spot, !face), offset: 0 }], {
        id: 'deal',
        delay: (turn / cards.length) * DEALING * glide,
        duration: FLIGHT * glide,
        easing: 'ease-out',
        fill: 'backwards',
      }) ?? [],
  );
  // A card in the air shows its picture, though it will be covered.
  board.classList.add('dealing');
  void Promise.allSettled(flights.map(({ finished }) => finished)).then(() =>
    board.classList.toggle(
      'dealing',
      glidesOn(board).some(({ id }) => id === 'deal'),
    ),
  );
  const held = { transform: transformTo(spot, true), opacity: 1 };
  return [...flights, (board.querySelector('.pack') as Element).animate([held, held], DEALING * glide)];
}
