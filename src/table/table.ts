import { html, type ReactiveController, type ReactiveControllerHost, type TemplateResult } from 'lit';
import type { Move } from '../core/position.js';
import { sayRun } from '../locale/phrases.js';
import type { T, Wording } from '../locale/translate.js';
import { aimOf } from './aim.js';
import { drawBoard } from './board.js';
import { celebrate } from './celebration.js';
import { dealOut } from './deal-animation.js';
import { Hand } from './hand.js';
import { Keyboard } from './keyboard.js';
import { metricsOf } from './metrics.js';
import { glidesOn, glideTime, shake } from './motion.js';
import { Painter } from './painter.js';
import { type CardIds, facesOf } from './piles.js';
import { Pointer } from './pointer.js';
import { Ruler } from './ruler.js';
import type { Pointing, Scene } from './scene.js';
import type { Attempt, Tableau } from './tableau.js';

type Host = ReactiveControllerHost & { readonly renderRoot?: ParentNode };

/** What the table shows, and where its requests go. */
export interface TablePorts {
  tableau(): Tableau;
  options(): { readonly tap: 'best' | 'pick'; readonly markNext: boolean; readonly largePrint: boolean };
  play(move: Move): void;
  /** Sends to the foundations every card that can go. */
  sendAllHome(): void;
  refuse(attempt: Attempt): void;
  /** For the screen reader. */
  say(text: Wording): void;
}

/** The latest change of position, and how the cards get to their new places: by gliding, at once, or from the pack. */
interface Transition extends Pick<Scene, 'moved' | 'auto' | 'isWon'> {
  readonly way: 'glide' | 'jump' | 'deal';
}

const STILL = { moved: [], auto: [], isWon: false };

/** Draws piles of cards, and turns gestures and keys into requests. */
export class Table implements ReactiveController {
  readonly hand: Hand;
  readonly keyboard: Keyboard;
  readonly #host: Host;
  readonly #ports: TablePorts;
  readonly #painter = new Painter();
  readonly #ruler = new Ruler(() => this.#draw());
  readonly #pointer: Pointer;
  #t!: T;
  #last: Transition = { ...STILL, way: 'jump' };
  #hint?: Pointing;
  /** The scene that was drawn last, and the inputs that it was made from. */
  #drawn?: { readonly scene: Scene; readonly change: Transition; readonly facts: readonly unknown[] };
  /** A deal or a celebration. Neither holds up input, which cuts it short. */
  #show: Animation[] = [];

  constructor(host: Host, ports: TablePorts) {
    const redraw = (): void => host.requestUpdate();
    this.#host = host;
    this.#ports = ports;
    this.hand = new Hand({
      tableau: () => ports.tableau(),
      hinted: () => this.#hint?.move,
      play: (move) => ports.play(move),
      refuse: (attempt) => this.#refuse(attempt),
      // The frame that lifts dragged cards has enough to do. Their targets show in the next.
      handChanged: (spoken) => (spoken ? this.#sayHand() : setTimeout(redraw)),
    });
    this.keyboard = new Keyboard(this.hand, (text) => ports.say(text));
    this.#pointer = new Pointer(this.hand, this.#painter, {
      aim: (event) => aimOf(event, this.#painter, this.#drawn?.scene),
      picks: () => ports.options().tap === 'pick',
      peeked: redraw,
      rightClickedFelt: () => ports.sendAllHome(),
    });
    host.addController(this);
  }

  /** Nothing until it has been drawn. */
  get board(): HTMLElement | undefined {
    return this.#host.renderRoot?.querySelector<HTMLElement>('.board') ?? undefined;
  }

  get dragging(): boolean {
    return this.#pointer.dragging;
  }

  /** Puts back whatever the player is holding. */
  letGo(): void {
    this.hand.empty();
    this.#pointer.cancel();
  }

  /** Ends a deal's or a celebration's motion. */
  skipAnimation(): void {
    for (const animation of this.#show.splice(0)) animation.cancel();
  }

  /** Marks a move or a card, until the position changes. Given nothing, it clears the marks. */
  point(hint?: Pointing): void {
    this.#hint = hint;
    this.#host.requestUpdate();
  }

  /** Shows another game. One that `isFresh` is dealt from the pack, unless it is the table's first. */
  showDeal(isFresh: boolean): void {
    this.#change({ ...STILL, way: isFresh && this.#drawn ? 'deal' : 'jump' });
  }

  /** Animates a move or an undo. Takes the ids of the cards that the move carried, and then those of each automatic move. */
  showStep([moved = [], ...auto]: CardIds['carried'], isWon: boolean): void {
    // A step that is made before a new game is drawn must not set the old game's cards gliding.
    const isSameGame = this.#last.way === 'glide' || this.#last === this.#drawn?.change;
    this.#change({ moved, auto, isWon, way: isSameGame ? 'glide' : 'jump' });
  }

  /** The empty board. It is filled once it is on the page, and can be measured. */
  render(t: T): TemplateResult {
    const pointer = this.#pointer;
    this.#t = t;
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
    ></div>`;
  }

  hostUpdated(): void {
    this.#draw();
  }

  hostDisconnected(): void {
    this.#pointer.cancel();
    this.#ruler.stop();
  }

  /** Does nothing where only the shell has changed, as at every tick of the clock. */
  #draw(): void {
    const board = this.board as HTMLElement;
    const [t, change, hint, before] = [this.#t, this.#last, this.#hint, this.#drawn];
    const { tableau, held } = this.hand;
    const { peek, dragging } = this.#pointer;
    const { cursor } = this.keyboard;
    const { markNext, largePrint } = this.#ports.options();
    const space = this.#ruler.spaceOf(board);
    const facts = [
      t,
      tableau,
      space,
      change,
      hint,
      held,
      peek,
      dragging,
      cursor.from,
      cursor.count,
      markNext,
      largePrint,
    ];
    if (before?.facts.every((fact, index) => fact === facts[index])) return;

    const metrics = metricsOf(space, tableau, largePrint);
    const { targets } = this.hand;
    const scene = {
      ...change,
      t,
      tableau,
      metrics,
      held,
      targets,
      cursor,
      hint,
      marksWanted: markNext,
      peek,
      dragging,
    };
    this.#drawn = { scene, change, facts };
    drawBoard(board, this.#painter, scene);
    if (!before) return;
    const isNew = change !== before.change;
    if (space.board !== before.scene.metrics.board || (isNew && change.way !== 'glide')) {
      for (const glide of glidesOn(board)) glide.cancel();
      this.skipAnimation();
    }
    if (isNew && change.way === 'deal' && glideTime(board)) this.#show = dealOut(board, this.#painter, scene);
    if (isNew && change.isWon && glideTime(board)) this.#show = celebrate(board);
  }

  #change(change: Transition): void {
    this.#last = change;
    this.#hint = undefined;
    this.skipAnimation();
    this.letGo();
    this.keyboard.settle();
  }

  #refuse(attempt: Attempt): void {
    const { board } = this;
    const [card] = this.#ports.tableau().cardsOf(attempt.grip);
    const node = card && this.#painter.nodeOf(card.id);
    if (node && board && glideTime(board)) shake(node);
    this.#ports.refuse(attempt);
  }

  #sayHand(): void {
    const { held, tableau } = this.hand;
    this.#ports.say((t) => (held ? t('picked', { cards: sayRun(t, facesOf(tableau.cardsOf(held))) }) : t('putBack')));
  }
}
