import { cardsOn, glideOf, MIDDLE, placing } from './motion.js';

const CELEBRATION_MS = 3200;

/** Once the last card is home, the deck fans out into a turning wheel and gathers again. */
export function celebrate(board: HTMLElement): Animation[] {
  const cards = cardsOn(board);
  const delay = glideOf(board) * (1 + Math.max(0, ...cards.map((card) => placing(card, '--wait'))));
  return cards.map((card) => {
    const turn = (placing(card, '--lane') % 4) / 4 + placing(card, '--depth') / cards.length - 0.5;
    const wheel = (extra: number, offset: number): Keyframe => ({
      transform: `translate(${MIDDLE},calc(50cqh - 50%)) rotate(${turn + extra}turn) translateY(calc(55% - 50cqmin))`,
      offset,
      easing: 'ease-in-out',
    });
    return card.animate([wheel(0, 0.2), wheel(0.25, 0.8)], { duration: CELEBRATION_MS, delay });
  });
}
