/* Animations that are not a card gliding to its place. All change `transform` or `translate` only. */

const LONGEST_CASCADE = 7;
const CASCADE_PACE = 0.45;

/** When an automatic move sets off, in glide durations. A long cascade hurries. */
export const cascadeDelay = (turn: number, total: number): number =>
  0.7 + turn * Math.min(CASCADE_PACE, LONGEST_CASCADE / total);

export const MIDDLE = 'calc(50cqw - 50%)';
const DEAL_MS = 260;
const DEAL_STAGGER_MS = 9;
const SHAKE_MS = 260;

/** The time of one glide in ms, as the style sheet has it after the site's and the player's say; 0 for no motion. */
export const glideOf = (board: HTMLElement): number =>
  parseFloat(getComputedStyle(board).transitionDuration) * 1000 || 0;

export const cardsOn = (board: HTMLElement, selector = '.card'): HTMLElement[] =>
  glideOf(board) ? [...board.querySelectorAll<HTMLElement>(selector)] : [];

export const placing = (card: HTMLElement, name: string): number => Number(card.style.getPropertyValue(name));

export const dealOut = (board: HTMLElement): Animation[] =>
  cardsOn(board).map((card) =>
    card.animate([{ transform: `translate(${MIDDLE},100cqh)`, offset: 0 }], {
      duration: DEAL_MS,
      delay: (placing(card, '--depth') * 8 + placing(card, '--lane')) * DEAL_STAGGER_MS,
      easing: 'ease-out',
      fill: 'backwards',
    }),
  );

export function shake(board: HTMLElement, card: string): void {
  cardsOn(board, `[data-card="${card}"]`)[0]?.animate({ translate: ['0', '-6%', '5%', '-3%', '0'] }, SHAKE_MS);
}
