import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Card } from '../core/cards.js';
import { cardsOf, type Grip, locate } from '../games/freecell/engine/position.js';
import type { Place } from '../view/layout.js';
import { Drag, type Point } from './drag.js';
import type { Hand } from './hand.js';

/** A press that travels less than this, in CSS pixels, is a tap. */
const TAP_SLOP = 10;
/** Taps this close in time and place belong to one double or triple tap. */
const REPEAT_MS = 400;
const REPEAT_SLOP = 20;
const HOLD_MS = 450;
const RIGHT_BUTTON = 2;

interface Press extends Point {
  readonly id: number;
  readonly place?: Place;
  /** The pressed card, with those on it. */
  readonly grip?: Grip;
  /** Set once the press can no longer become a tap or a drag. */
  spent?: boolean;
  drag?: Drag;
}

const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

function placeOf(target: EventTarget | null): Place | undefined {
  const data = (target as Element).closest<HTMLElement>('[data-pile]')?.dataset;
  return (data?.suit ?? data?.pile) as Place | undefined;
}

/** Turns presses on the board into taps, drags and peeks. It is the board's listener for all pointer events. */
export class PointerController implements ReactiveController {
  /** The buried card that is being shown whole. */
  peek?: Card;
  readonly #host: ReactiveControllerHost;
  readonly #hand: Hand;
  readonly #picks: () => boolean;
  #press?: Press;
  #lastTap?: Point & { readonly time: number };
  #holdTimer?: ReturnType<typeof setTimeout>;
  /** Whether the coming click belongs to a press that was already handled. */
  #pressed = false;

  /** `picks` says whether a tap picks cards up, instead of sending them to their best place. */
  constructor(host: ReactiveControllerHost, hand: Hand, picks: () => boolean) {
    this.#host = host;
    this.#hand = hand;
    this.#picks = picks;
    host.addController(this);
  }

  get dragging(): boolean {
    return Boolean(this.#press?.drag);
  }

  hostDisconnected(): void {
    this.cancel();
  }

  handleEvent(event: Event): void {
    const pointer = event as PointerEvent;
    if (event.type === 'pointerdown') this.#down(pointer);
    else if (event.type === 'click') this.#click(pointer);
    else if (event.type === 'scroll') this.#press?.drag?.remeasure();
    else if (event.type === 'contextmenu') event.preventDefault();
    else if (pointer.pointerId !== this.#press?.id) return;
    else if (event.type === 'pointermove') this.#move(pointer, this.#press);
    else if (event.type === 'pointerup') this.#up(pointer, this.#press);
    else this.cancel();
  }

  /** Drops whatever gesture is under way. */
  cancel(): void {
    if (this.#press?.drag) this.#hand.putBack();
    this.#release();
  }

  #release(): void {
    clearTimeout(this.#holdTimer);
    removeEventListener('scroll', this, true);
    this.#press?.drag?.end();
    this.#press = undefined;
    this.#show(undefined);
  }

  #show(card: Card | undefined): void {
    if (this.peek !== card) this.#host.requestUpdate();
    this.peek = card;
  }

  #down(event: PointerEvent): void {
    // A screen reader's press has no size, or none to speak of. Its click is handled instead.
    const isVirtual = event.pointerType === 'touch' && event.width < 1 && event.height < 1;
    if (!event.isPrimary || isVirtual || (event.button && event.button !== RIGHT_BUTTON)) return;
    this.cancel();
    const card = (event.target as Element).closest<HTMLElement>('[data-card]')?.dataset.card as Card | undefined;
    const grip = card && locate(this.#hand.position, card);
    const press: Press = {
      id: event.pointerId,
      x: event.x,
      y: event.y,
      grip,
      place: grip?.from ?? placeOf(event.target),
    };
    this.#press = press;
    this.#pressed = true;
    if (event.isTrusted) (event.currentTarget as Element).setPointerCapture(event.pointerId);
    if (event.button) {
      press.spent = true;
      this.#show(card);
    } else if (grip && grip.count > 1) this.#holdTimer = setTimeout(() => this.#show(card), HOLD_MS);
  }

  #move(event: PointerEvent, press: Press): void {
    if (!press.drag && !press.spent && distance(event, press) > TAP_SLOP) {
      clearTimeout(this.#holdTimer);
      this.#show(undefined);
      if (press.grip && this.#hand.grab(press.grip)) {
        press.drag = new Drag(event.currentTarget as HTMLElement, cardsOf(this.#hand.position, press.grip), press);
        addEventListener('scroll', this, true);
      } else press.spent = true;
    }
    press.drag?.follow({ x: event.x, y: event.y });
  }

  #up(event: PointerEvent, press: Press): void {
    const hand = this.#hand;
    const isTap = !press.drag && !press.spent && !this.peek;
    const legal = hand.targets.map(({ to }) => to);
    const to = press.grip && press.drag?.destination(press.grip.from, legal);
    this.#release();
    if (to) hand.place(to);
    if (isTap) this.#tap(press, event.timeStamp);
  }

  #tap({ x, y, place, grip }: Press, time: number): void {
    const hand = this.#hand;
    const last = this.#lastTap;
    const repeats = last && time - last.time < REPEAT_MS && distance(last, { x, y }) < REPEAT_SLOP;
    this.#lastTap = { x, y, time };
    if (repeats) {
      // The first tap either played a card, and then this one must not play the next, or only picked it up.
      if (hand.held && hand.held.from === place) hand.send(hand.held);
    } else if (!place) hand.putBack();
    else if (hand.held || (grip && this.#picks())) hand.press(place, grip?.count ?? 1);
    else if (grip) hand.send(grip);
  }

  /** A click with no press before it comes from assistive technology, and works on whole piles. */
  #click(event: MouseEvent): void {
    const place = placeOf(event.target);
    const handled = this.#pressed && event.detail > 0;
    this.#pressed = false;
    if (place && !handled) this.#hand.press(place, Infinity);
  }
}
