import { html, render, type TemplateResult } from 'lit';
import type { Card } from '../core/cards.js';
import { face } from './face.js';
import type { Point } from './geometry.js';
import { type Spot, transformTo } from './spots.js';

/** How one card is to be drawn. */
export interface Look {
  readonly id: number;
  readonly face?: Card;
  /** Whether it can ever lie face down. */
  readonly hasBack: boolean;
  /** What stands for its rank. */
  readonly letter: string;
  readonly isNarrow: boolean;
  readonly spot: Spot;
  /** Its place, and its depth there. */
  readonly at: string;
  readonly classes: string;
  readonly layer: number;
  /** How many glides it waits before it sets off. */
  readonly delay: number;
}

export const BACK: TemplateResult = html`<div class="back" part="back"></div>`;
/** Layers enough to pass over every other card. */
const DRAG_LAYER = 200;

interface Drawn {
  readonly node: HTMLElement;
  look: Look;
  /** What was last written, so that nothing is written twice. */
  written: Record<string, string>;
}

const hasSameFace = (a: Look, b: Look): boolean =>
  a.face === b.face && a.letter === b.letter && a.isNarrow === b.isNarrow;

/** The one writer of the cards' nodes. A node stays with its card, and is placed by its transform alone. */
export class Painter {
  readonly #drawn = new Map<number, Drawn>();
  #carried?: { readonly ids: readonly number[]; readonly offset: Point };

  nodeOf(id: number): HTMLElement | undefined {
    return this.#drawn.get(id)?.node;
  }

  idOf(target: EventTarget | null): number | undefined {
    return [...this.#drawn].find(([, { node }]) => node === target)?.[0];
  }

  paint(container: Element, looks: readonly Look[]): void {
    // Ids count from 0, and a lesson has fewer cards than a game.
    for (let id = looks.length; this.#drawn.has(id); id++) {
      this.nodeOf(id)?.remove();
      this.#drawn.delete(id);
    }
    for (const look of looks) {
      const drawn = this.#drawn.get(look.id);
      const node = drawn?.node ?? container.appendChild(document.createElement('div'));
      if (!drawn || !hasSameFace(drawn.look, look)) this.#turn(node, look);
      this.#drawn.set(look.id, { node, look, written: drawn?.written ?? {} });
      this.#write(look.id);
    }
  }

  /** Draws cards at an offset from their places. Without one, they glide back. */
  carry(ids: readonly number[], offset?: Point): void {
    this.#carried = offset && { ids, offset };
    for (const id of ids) this.#write(id);
  }

  #turn(node: HTMLElement, { face: card, letter, isNarrow, hasBack }: Look): void {
    node.setAttribute('part', `card ${card ?? ''}`);
    if (card) node.dataset.card = card;
    else delete node.dataset.card;
    render([card && face(card, letter, isNarrow), hasBack ? BACK : ''], node);
  }

  #write(id: number): void {
    const drawn = this.#drawn.get(id) as Drawn;
    const { node, look, written } = drawn;
    const offset = this.#carried?.ids.includes(id) ? this.#carried.offset : undefined;
    const attributes = { class: offset ? `${look.classes} dragged` : look.classes, 'data-at': look.at };
    const style = {
      transform: transformTo(look.spot, !look.face),
      '--strip': look.spot.strip ? `${look.spot.strip}px` : '',
      translate: offset ? `${offset.x}px ${offset.y}px` : '',
      'z-index': String(look.layer + (offset ? DRAG_LAYER : 0)),
      'transition-delay': look.delay ? `calc(${look.delay} * var(--glide)), 0s` : '',
    };
    for (const [name, value] of Object.entries(attributes)) if (written[name] !== value) node.setAttribute(name, value);
    for (const [name, value] of Object.entries(style)) if (written[name] !== value) node.style.setProperty(name, value);
    drawn.written = { ...attributes, ...style };
  }
}
