const LONGEST_CASCADE = 7;
const CASCADE_PACE = 0.45;

/** When an automatic move sets off, in glide durations. A long cascade hurries. */
export const cascadeDelay = (turn: number, total: number): number =>
  0.7 + turn * Math.min(CASCADE_PACE, LONGEST_CASCADE / total);

const SHAKE_MS = 260;

export const cardsOn = (board: HTMLElement): Element => board.querySelector('.cards') as Element;

/** How long a card glides, in ms, as the style sheet has it after the site's and the player's say. At 0 nothing moves. */
export const glideTime = (board: HTMLElement): number => parseFloat(getComputedStyle(board).transitionDuration) * 1000;

/** The animations of the cards themselves. */
export const glidesOn = (board: HTMLElement): Animation[] => cardsOn(board).getAnimations({ subtree: true });

export function shake(card: HTMLElement): void {
  card.animate({ translate: ['0', '-6%', '5%', '-3%', '0'] }, SHAKE_MS);
}
