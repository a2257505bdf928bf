const LONGEST_CASCADE = 7;
const CASCADE_PACE = 0.45;

/** When an automatic move sets off, in glide durations. A long cascade hurries. */
export const cascadeDelay = (turn: number, total: number): number =>
  0.7 + turn * Math.min(CASCADE_PACE, LONGEST_CASCADE / total);

/** By then the page is painted, so its styles and sizes can be read at no cost. */
export const afterNextFrame = (): Promise<void> =>
  new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

const SHAKE_MS = 260;

/** Whether cards glide, as the style sheet has it after the site's and the player's say. */
export const hasMotion = (board: HTMLElement): boolean =>
  parseFloat(getComputedStyle(board.firstElementChild as Element).transitionDuration) > 0;

export function shake(card: HTMLElement): void {
  card.animate({ translate: ['0', '-6%', '5%', '-3%', '0'] }, SHAKE_MS);
}
