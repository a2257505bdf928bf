const CELEBRATION_MS = 3200;
/** Aces come back first, so that no frame has to end all the animations. */
const LAG_MS = 8;
const SUITS = 4;
/** The wheel is set up a few cards at a time, this far apart, so that no frame has to start them all. */
const SETUP_MS = 40;
const CARDS_AT_ONCE = 8;
/** A board this much narrower than tall has the win panel at its foot, so the wheel turns at its head. */
const UPRIGHT = 0.84;

/** How long an animation still has to run, in ms. */
const timeLeft = ({ effect, currentTime }: Animation): number =>
  Number(effect?.getComputedTiming().endTime) - Number(currentTime);

/** One card's way out to its place in the wheel, round a quarter turn, and back. */
function spin(card: HTMLElement, index: number, total: number, centre: number, radius: number): Animation {
  const turn = (index % SUITS) / SUITS + Math.floor(index / SUITS) / total - 0.5;
  const wheel = (extra: number, offset: number): Keyframe => ({
    transform: `translateY(${centre}px) rotate(${turn + extra}turn) translateY(${-radius}px)`,
    offset,
    easing: 'ease-in-out',
  });
  return card.animate([wheel(0, 0.2), wheel(0.25, 0.8)], CELEBRATION_MS + index * LAG_MS);
}

/**
 * The deck fans out into a turning wheel and gathers again. It waits for the last card to land, since an animation
 * that overlaps a glide is taken off the compositor. The list grows as it goes; cancelling what is in it ends it all.
 */
export function celebrate(board: HTMLElement): Animation[] {
  const cards = board.querySelectorAll<HTMLElement>('.card');
  const landing = Math.max(0, ...board.getAnimations({ subtree: true }).map(timeLeft));
  const start = Number(document.timeline.currentTime) + landing + (cards.length / CARDS_AT_ONCE + 1) * SETUP_MS;
  const { offsetHeight } = cards[0];
  const size = Math.min(board.offsetWidth, board.offsetHeight);
  const centre = ((size < board.offsetHeight * UPRIGHT ? size : board.offsetHeight) - offsetHeight) / 2;
  const radius = size / 2 - offsetHeight * 0.55;
  const animations: Animation[] = [];
  const setUp = (first: number, pause: number): void => {
    const wait = board.animate(null, pause);
    animations.push(wait);
    wait.onfinish = () => {
      const end = Math.min(first + CARDS_AT_ONCE, cards.length);
      for (let index = first; index < end; index++) {
        animations.push(Object.assign(spin(cards[index], index, cards.length, centre, radius), { startTime: start }));
      }
      if (end < cards.length) setUp(end, SETUP_MS / 2);
    };
  };
  setUp(0, landing);
  return animations;
}
