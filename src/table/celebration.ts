import { type Card, DECK } from '../core/cards.js';
import { glidesOn } from './motion.js';

const CELEBRATION_MS = 3200;
/** Aces come back first, so that no frame has to end all the animations. */
const LAG_MS = 8;
const SUITS = 4;
/** The wheel is set up a few cards at a time, this far apart, so that no frame has to start them all. */
const SETUP_MS = 40;
const CARDS_AT_ONCE = 8;

interface Wheel {
  /** Where a card in its middle would lie. */
  readonly x: number;
  readonly y: number;
  readonly radius: number;
}

/** The largest wheel that fits above the win panel, or beside it. */
function wheelOn(board: HTMLElement, card: HTMLElement): Wheel {
  const { offsetWidth: width, offsetHeight: height } = board;
  const panel = board.parentElement?.querySelector<HTMLElement>('.win');
  const above = { width, height: panel?.offsetTop ?? height };
  const beside = { width: panel?.offsetLeft ?? width, height };
  const sizeOf = (room: typeof above): number => Math.min(room.width, room.height);
  const room = sizeOf(above) > sizeOf(beside) ? above : beside;
  const radius = Math.max(sizeOf(room) / 2 - card.offsetHeight * 0.55, card.offsetHeight / 2);
  return { x: (room.width - card.offsetWidth) / 2, y: (room.height - card.offsetHeight) / 2, radius };
}

/** How long an animation still has to run, in ms. */
const timeLeft = ({ effect, currentTime }: Animation): number =>
  Number(effect?.getComputedTiming().endTime) - Number(currentTime);

/** One card's way out to its place in the wheel, round a quarter turn, and back. */
function spin(card: HTMLElement, index: number, total: number, { x, y, radius }: Wheel): Animation {
  const turn = (index % SUITS) / SUITS + Math.floor(index / SUITS) / total - 0.5;
  const at = (extra: number, offset: number): Keyframe => ({
    transform: `translate(${x}px, ${y}px) rotate(${turn + extra}turn) translateY(${-radius}px)`,
    offset,
    easing: 'ease-in-out',
  });
  return card.animate([at(0, 0.2), at(0.25, 0.8)], CELEBRATION_MS + index * LAG_MS);
}

/**
 * The deck fans out into a turning wheel and gathers again. It waits for the last card to land, since an animation
 * that overlaps a glide is taken off the compositor. The list grows as it goes; cancelling what is in it ends it all.
 */
export function celebrate(board: HTMLElement): Animation[] {
  const orderOf = ({ dataset }: HTMLElement): number => DECK.indexOf(dataset.card as Card);
  const cards = [...board.querySelectorAll<HTMLElement>('.card')].sort((a, b) => orderOf(a) - orderOf(b));
  const animations: Animation[] = [];
  const after = (pause: number, then: () => void): unknown =>
    animations.push(Object.assign(board.animate(null, pause), { onfinish: then }));
  function setUp(first: number, wheel: Wheel, startTime: number): void {
    const end = Math.min(first + CARDS_AT_ONCE, cards.length);
    for (let index = first; index < end; index++) {
      animations.push(Object.assign(spin(cards[index], index, cards.length, wheel), { startTime }));
    }
    if (end < cards.length) after(SETUP_MS / 2, () => setUp(end, wheel, startTime));
  }
  after(SETUP_MS, () => {
    const landing = Math.max(0, ...glidesOn(board).map(timeLeft));
    const start = Number(document.timeline.currentTime) + landing + (cards.length / CARDS_AT_ONCE + 1) * SETUP_MS;
    after(landing, () => setUp(0, wheelOn(board, cards[0]), start));
  });
  return animations;
}
