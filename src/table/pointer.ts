import type { Grip } from '../core/position.js';
import { type Aim, placeOf } from './aim.js';
import { Drag } from './drag.js';
import { distance } from './geometry.js';
import type { Hand } from './hand.js';
import type { Painter } from './painter.js';
import { repeats, type Tap } from './taps.js';

/** A press that travels less than this, in CSS pixels, is a tap. */
const TAP_SLOP = 10;
const HOLD_MS = 450;
/** A tap after a triple one counts again, or steady tapping would never do anything. */
const LONGEST_SERIES = 3;
const RIGHT_BUTTON = 2;

interface Press extends Tap {
  readonly id: number;
  readonly place?: string;
  /** The pressed card, with those on it. */
  readonly grip?: Grip;
  readonly mayBeVirtual: boolean;
  /** Ends the press's timer and listeners. */
  readonly over: AbortController;
  /** Set once the press can no longer become a tap or a drag. */
  spent?: boolean;
  drag?: Drag;
}

/**
 * A screen reader presses a pile's slot: in Chromium as a mouse with no pressure, and on an iPhone as a finger of no size.
 * Some real mice and fingers report the same, so this only decides what a tap on a slot does, where it would do nothing else.
 */
const mayBeVirtual = ({ pointerType, pressure, width }: PointerEvent): boolean =>
  pointerType === 'mouse' ? !pressure : width < 1;

interface Ports {
  aim(event: PointerEvent): Aim;
  /** Whether a tap picks cards up, instead of sending them to their best place. */
  picks(): boolean;
  peeked(): void;
  rightClickedFelt(): void;
}

/** Turns presses on the board into taps, drags and peeks. It is the board's listener for all pointer events. */
export class Pointer {
  /** The buried card that is being shown whole. */
  peek?: number;
  readonly #hand: Hand;
  readonly #painter: Painter;
  readonly #ports: Ports;
  #press?: Press;
  #lastTap?: Tap;
  /** How many taps came before the last one in its series. */
  #earlier = 0;
  /** Whether the coming click belongs to a press that was already handled. */
  #pressed = false;

  constructor(hand: Hand, painter: Painter, ports: Ports) {
    this.#hand = hand;
    this.#painter = painter;
    this.#ports = ports;
  }

  get dragging(): boolean {
    return Boolean(this.#press?.drag);
  }

  handleEvent(event: Event): void {
    const pointer = event as PointerEvent;
    const press = this.#press;
    if (event.type === 'pointerdown') this.#down(pointer);
    else if (event.type === 'click') this.#click(pointer);
    // A card may be grabbed before it has landed, from a place that would scroll. And a browser that takes a quick drag
    // for a fling swallows the next tap, such as one on Undo.
    else if (event.type === 'contextmenu' || (event.type === 'touchmove' && press?.grip)) event.preventDefault();
    else if (!press || pointer.pointerId !== press.id) return;
    else if (event.type === 'pointermove') this.#move(pointer, press);
    else if (event.type === 'pointerup') this.#up(pointer, press);
    // `lostpointercapture` from a card is ignored: the touch's capture has only moved to the board.
    else if (event.type === 'pointercancel' || event.target === event.currentTarget) this.cancel();
  }

  /** Drops whatever gesture is under way. */
  readonly cancel = (): void => {
    if (this.#press?.drag) this.#hand.putBack();
    this.#release();
  };

  #release(): void {
    this.#press?.over.abort();
    this.#press?.drag?.end();
    this.#press = undefined;
    this.#show(undefined);
  }

  #show(id: number | undefined): void {
    if (this.peek !== id) this.#ports.peeked();
    this.peek = id;
  }

  /** A new finger takes over from one that only rests, but not from one that drags. */
  #down(event: PointerEvent): void {
    const isSecond = this.dragging && event.pointerId !== this.#press?.id;
    if (isSecond || (event.button && event.button !== RIGHT_BUTTON)) return;
    this.cancel();
    const { x, y, pointerId, timeStamp } = event;
    const aim = this.#ports.aim(event);
    const { card, top } = aim;
    const grip = this.#gripAt(aim);
    const place = grip?.from ?? aim.place;
    const press: Press = {
      id: pointerId,
      x,
      y,
      time: timeStamp,
      top,
      grip,
      place,
      mayBeVirtual: mayBeVirtual(event),
      over: new AbortController(),
    };
    this.#press = press;
    this.#pressed = true;
    if (event.isTrusted) (event.currentTarget as Element).setPointerCapture(pointerId);
    if (event.button) {
      press.spent = true;
      this.#show(card);
      if (card === undefined && !grip) this.#ports.rightClickedFelt();
    } else if (grip && grip.count > 1) {
      const timer = setTimeout(() => press.drag || press.spent || this.#show(card), HOLD_MS);
      press.over.signal.onabort = () => clearTimeout(timer);
    }
  }

  /** A foundation's cards let presses through to its slot, so that one in flight is never hit. */
  #gripAt({ card, place }: Aim): Grip | undefined {
    const { tableau } = this.#hand;
    if (!place) return tableau.gripOn(card);
    const { kind, cards } = tableau.pileAt(place);
    return kind === 'foundation' && cards.length ? { from: place, count: 1 } : undefined;
  }

  #move(event: PointerEvent, press: Press): void {
    // The button was let go where the page could not hear it.
    if (event.isTrusted && event.pointerType === 'mouse' && !event.buttons) return this.cancel();
    if (!press.drag && !press.spent && distance(event, press) > TAP_SLOP) {
      this.#show(undefined);
      if (press.grip && this.#hand.take(press.grip, true))
        this.#lift(event.currentTarget as HTMLElement, press, press.grip);
      else press.spent = true;
    }
    press.drag?.moveTo({ x: event.x, y: event.y });
  }

  #lift(board: HTMLElement, press: Press, grip: Grip): void {
    const ids = this.#hand.tableau.cardsOf(grip).map(({ id }) => id);
    const drag = new Drag(board, this.#painter, ids, press);
    const options = { signal: press.over.signal, capture: true };
    const escape = (event: KeyboardEvent): void => {
      if (event.key !== 'Escape') return;
      // Or it would close a site's dialog around the game too.
      event.preventDefault();
      event.stopPropagation();
      this.cancel();
    };
    press.drag = drag;
    addEventListener('scroll', () => drag.remeasure(), options);
    // A finger does not give the board the focus, so the key may be anywhere.
    addEventListener('keydown', escape, options);
  }

  #up(event: PointerEvent, press: Press): void {
    const hand = this.#hand;
    const isTap = !press.drag && !press.spent && this.peek === undefined;
    const to = press.grip && press.drag?.destination(press.grip.from, (place) => Boolean(hand.moveTo(place)));
    this.#release();
    if (to) hand.place(to);
    if (isTap) this.#tap(press);
    this.#lastTap = isTap ? { x: press.x, y: press.y, top: press.top, time: event.timeStamp } : undefined;
  }

  #tap(press: Press): void {
    const hand = this.#hand;
    const { place, grip } = press;
    const within = place && hand.held?.from !== place ? hand.tableau.pileAt(place).repeatMs : undefined;
    this.#earlier = repeats(this.#lastTap, press, within) ? (this.#earlier + 1) % LONGEST_SERIES : 0;
    if (this.#earlier) {
      // The first tap either played a card, and then this one must not play the next, or only picked it up.
      if (hand.held && hand.held.from === place) hand.doubleTap(hand.held);
    } else if (!place) hand.putBack();
    else if (hand.pressStock(place)) return;
    else if (hand.held) hand.place(place);
    else if (grip && this.#ports.picks() && !hand.hintFor(grip)) hand.pick(grip);
    else if (grip) hand.send(grip);
    else if (press.mayBeVirtual && hand.tableau.pileAt(place).cards.length) hand.pick({ from: place, count: Infinity });
  }

  /** A click with no press before it comes from assistive technology, and works on whole piles. */
  #click(event: MouseEvent): void {
    const place = placeOf(event.target);
    const handled = this.#pressed && event.detail > 0;
    this.#pressed = false;
    if (place && !handled) this.#hand.press({ from: place, count: Infinity });
  }
}
