import { html, nothing, type ReactiveController, type ReactiveControllerHost, type TemplateResult } from 'lit';
import type { Move } from '../core/position.js';
import { sayRun } from '../locale/phrases.js';
import type { T, Wording } from '../locale/translate.js';
import { Choreographer } from './choreographer.js';
import { Hand } from './hand.js';
import { drawHint } from './hint-overlay.js';
import { Keyboard } from './keyboard.js';
import { afterNextFrame, hasMotion, shake } from './motion.js';
import { type Look, Painter } from './painter.js';
import { type CardIds, facesOf, type Pile } from './piles.js';
import { Pointer } from './pointer.js';
import { looksOf, marker, type Pointing, type Scene } from './scene.js';
import type { Attempt, Tableau } from './tableau.js';

type Host = ReactiveControllerHost & { readonly renderRoot?: ParentNode };

/** What the table shows, and where its requests go. */
export interface TablePorts {
  tableau(): Tableau;

  options(): { readonly tap: 'best' | 'pick'; readonly markNext: boolean };
  play(move: Move): void;
  refuse(attempt: Attempt): void;
  /** For the screen reader. */
  say(text: Wording): void;
}

/** When a step restyles more cards than this besides those that it carries, they take their turn over the next frames. */
const FEW = 5;
const STILL = { moved: [], auto: [], isWon: false };

/** Draws piles of cards, and turns gestures and keys into requests. */
export class Table implements ReactiveController {
  readonly hand: Hand;
  readonly keyboard: Keyboard;
  readonly #host: Host;
  readonly #ports: TablePorts;
  readonly #painter = new Painter();
  readonly #choreographer: Choreographer;
  readonly #pointer: Pointer;
  #last: Pick<Scene, 'moved' | 'auto' | 'isWon'> = STILL;
  #scene?: Scene;
  #hint?: Pointing;
  /** As of the last render. Cards that wait to set off are painted from these, with no render of their own. */
  #looks: readonly Look[] = [];

  constructor(host: Host, ports: TablePorts) {
    const redraw = (): void => host.requestUpdate();
    this.#host = host;
    this.#ports = ports;
    this.#choreographer = new Choreographer(() => (this.isSettled ? redraw() : this.#paint()));
    this.hand = new Hand({
      tableau: () => ports.tableau(),
      hinted: () => this.#hint?.move,
      play: (move) => ports.play(move),
      refuse: (attempt) => this.#refuse(attempt),
      // The frame that lifts dragged cards has enough to do. Their targets show in the next.
      handChanged: (spoken) => (spoken ? this.#sayHand() : setTimeout(redraw)),
    });
    this.keyboard = new Keyboard(this.hand, (text) => ports.say(text));
    this.#pointer = new Pointer(this.hand, this.#painter, () => ports.options().tap === 'pick', redraw);
    host.addController(this);
  }

  /** Nothing until it has been drawn. */
  get board(): HTMLElement | undefined {
    return this.#host.renderRoot?.querySelector<HTMLElement>('.board') ?? undefined;
  }

  get dragging(): boolean {
    return this.#pointer.dragging;
  }

  /** Whether every card has set off for its place. */
  get isSettled(): boolean {
    return !this.#choreographer.waiting.length;
  }

  /** Puts back whatever the player is holding. */
  letGo(): void {
    this.hand.empty();
    this.#pointer.cancel();
  }

  skipCelebration(): void {
    this.#choreographer.skip();
  }

  /** Marks a move or a card, until the position changes. Given nothing, it clears the marks. */
  point(hint?: Pointing): void {
    this.#hint = hint;
    this.#host.requestUpdate();
  }

  showDeal(): void {
    const dealt = this.#ports.tableau().piles.flatMap(({ upper, cards }) => (upper ? [] : cards.map(({ id }) => id)));
    this.#change(STILL);
    void this.#choreographer.send(this.board, dealt);
  }

  /** Shows a step made, or taken back, by the ids that its transfers carried. */
  showStep([moved = [], ...others]: CardIds['carried'], isWon: boolean): void {
    const auto = [...new Set(others.flat())];
    this.#change({ moved, auto, isWon });
    const restyled = this.#scene ? this.#painter.restyledBy(looksOf(this.#sceneIn(this.#scene.t))) : [];
    void this.#choreographer.send(
      this.board,
      [...auto, ...(restyled.length > FEW ? restyled : [])],
      moved.length,
      isWon,
    );
  }

  render(t: T): TemplateResult {
    const pointer = this.#pointer;
    this.#scene = this.#sceneIn(t);
    this.#looks = looksOf(this.#scene).sort((a, b) => a.id - b.id);
    const { tableau } = this.#scene;
    const marksOf = marker(this.#scene);
    return html`<div
      class="board"
      part="board"
      role="application"
      tabindex="0"
      aria-label=${t('board')}
      aria-describedby="keys"
      @pointerdown=${pointer}
      @pointermove=${pointer}
      @pointerup=${pointer}
      @pointercancel=${pointer}
      @lostpointercapture=${pointer}
      @click=${pointer}
      @contextmenu=${pointer}
      @touchmove=${pointer}
    >
      <div class="cards" aria-hidden="true"></div>
      ${tableau.piles.map((pile) => slot(t, tableau, pile, marksOf(pile.place)))}
      <p id="keys" hidden>${t('keysInBrief')}</p>
    </div>`;
  }

  hostUpdated(): void {
    this.#paint();
    void this.#drawHint();
  }

  #paint(): void {
    const container = this.board?.firstElementChild;
    if (container) this.#painter.paint(container, this.#looks, this.#choreographer.waiting);
  }

  hostDisconnected(): void {
    this.#pointer.cancel();
    this.#choreographer.waiting = [];
  }

  /** The marks of a hint are painted first. What lies over them is measured, so it waits for the frame after. */
  async #drawHint(): Promise<void> {
    if (this.#hint) await afterNextFrame();
    const { board } = this;
    if (board && this.#scene) drawHint(board, this.hand.tableau, this.#hint ?? {}, this.#scene.t);
  }

  #sceneIn(t: T): Scene {
    const { tableau, held, targets } = this.hand;
    const { peek, dragging } = this.#pointer;
    const { cursor } = this.keyboard;
    const marksWanted = this.#ports.options().markNext;
    return { ...this.#last, t, tableau, held, targets, cursor, hint: this.#hint, marksWanted, peek, dragging };
  }

  #change(last: Pick<Scene, 'moved' | 'auto' | 'isWon'>): void {
    this.#last = last;
    this.#hint = undefined;
    this.letGo();
    this.keyboard.settle();
  }

  #refuse(attempt: Attempt): void {
    const { board } = this;
    const [card] = this.#ports.tableau().cardsOf(attempt.grip);
    const node = card && this.#painter.nodeOf(card.id);
    if (node && board && hasMotion(board)) shake(node);
    this.#ports.refuse(attempt);
  }

  #sayHand(): void {
    const { held, tableau } = this.hand;
    this.#ports.say((t) => (held ? t('picked', { cards: sayRun(t, facesOf(tableau.cardsOf(held))) }) : t('putBack')));
  }
}

/** A button, so that a screen reader on a phone can find and press it. The keyboard has the board's one tab stop. */
const slot = (t: T, tableau: Tableau, pile: Pile, marks: string): TemplateResult =>
  html`<div
    class="slot ${marks} ${pile.kind === 'stock' && pile.cards.length ? 'stocked' : ''}"
    part=${pile.kind}
    role="button"
    aria-label=${tableau.sayPile(t, pile.place, 'whole')}
    data-pile=${pile.name}
    data-place=${pile.place}
    data-suit=${(pile.kind === 'foundation' && pile.place[1]) || nothing}
    .style=${`transform:${tableau.spotOf(pile, -1).transform}`}
  >
    ${pile.emblem}
  </div>`;
