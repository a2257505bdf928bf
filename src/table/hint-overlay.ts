import { css, type CSSResult, html, nothing, render, type TemplateResult } from 'lit';
import type { Move } from '../core/position.js';
import { letterOf } from '../locale/phrases.js';
import type { T } from '../locale/translate.js';
import { face } from './face.js';
import { hasMotion } from './motion.js';
import { facesOf } from './piles.js';
import type { Pointing } from './scene.js';
import type { Tableau } from './tableau.js';

/** How far short of the two cards' middles an arrow stops, in card widths. */
const ARROW_GAP = 0.15;

function badge(tableau: Tableau, column?: string): TemplateResult | undefined {
  const pile = tableau.piles.find(({ kind, place }) => kind === 'column' && place === column);
  const spot = pile && tableau.spotOf(pile, Math.max(pile.cards.length - 1, 0));
  return spot && html`<div class="number" .style=${`transform:${spot.transform}`}><b>${column}</b></div>`;
}

function ghosts(t: T, tableau: Tableau, move: Move): TemplateResult[] {
  const source = tableau.pileAt(move.from);
  const goal = tableau.pileAt(tableau.landing(move));
  const cards = goal.kind === 'stock' ? [] : tableau.cardsOf(move);
  const filled = { ...goal, cards: [...goal.cards, ...cards] };
  return facesOf(cards).map((card, index) => {
    const from = tableau.spotOf(source, source.cards.length - move.count + index).transform;
    const style = `--from:${from};--to:${tableau.spotOf(filled, goal.cards.length + index).transform};transform:var(--to)`;
    return html`<div class="ghost" part="card ${card}" .style=${style}>${face(card, letterOf(t, card))}</div>`;
  });
}

/** From the middle of the last moved card to that of its place, in the layer's own pixels. */
function arrow(layer: HTMLElement, board: Element): TemplateResult | typeof nothing {
  const [from, to] = [[...board.querySelectorAll('.hinted')], [board.querySelector('.goal')]].map((nodes) =>
    nodes
      .flatMap((node) => node?.getBoundingClientRect() ?? [])
      .sort((a, b) => b.top - a.top)
      .at(0),
  );
  if (!from || !to) return nothing;
  const scale = layer.getBoundingClientRect().width / layer.offsetWidth;
  const [x, y] = [(to.left - from.left) / scale, (to.top - from.top) / scale];
  const origin = layer.getBoundingClientRect();
  const gap = layer.offsetWidth * ARROW_GAP;
  const start = `translate(${(from.left - origin.left) / scale}px,${(from.top - origin.top) / scale}px)`;
  const style = `width:${Math.hypot(x, y) - 2 * gap}px;transform:${start} rotate(${Math.atan2(y, x)}rad) translateX(${gap}px)`;
  return html`<div class="arrow" .style=${style}><i></i></div>`;
}

/** Shows a hinted move over the board, and the number of the column that the hint names. */
export function drawHint(board: HTMLElement, tableau: Tableau, { move, column }: Pointing, t: T): void {
  const layer =
    board.querySelector<HTMLElement>('.overlay') ??
    board.appendChild(Object.assign(document.createElement('div'), { className: 'overlay' }));
  layer.setAttribute('aria-hidden', 'true');
  const way = move && (hasMotion(board) ? ghosts(t, tableau, move) : arrow(layer, board));
  render([way, badge(tableau, column)], layer);
}

export const hintStyles: CSSResult = css`
  .overlay {
    position: absolute;
    left: calc(50cqw - var(--w) / 2);
    width: var(--w);
    height: var(--h);
    z-index: 150;
    pointer-events: none;
    forced-color-adjust: none;
  }
  .ghost,
  .number {
    position: absolute;
    inset: 0;
  }
  .ghost {
    border-radius: var(--corner);
    background: var(--paper);
    box-shadow: 0 0 0 var(--ring) var(--mark);
    opacity: 0;
    animation: ghost 1.6s 3;
  }
  @keyframes ghost {
    0% {
      transform: var(--from);
      opacity: 0.8;
    }
    60%,
    85% {
      transform: var(--to);
      opacity: 0.8;
    }
  }
  .number b {
    position: absolute;
    inset: auto calc(50% - 0.85em) -3px;
    border-radius: 1em;
    font-size: max(12px, var(--w) * 0.17);
    line-height: 1.5;
    text-align: center;
    color: #fff;
    background: #0b1220;
  }
  /* On a narrow card it hangs below, clear of the one big suit. */
  @container game (width < 560px) {
    .number b {
      bottom: -1.1em;
    }
  }
  .arrow {
    position: absolute;
    inset: calc(50% - 0.6em) auto auto 50%;
    transform-origin: 0 50%;
    filter: drop-shadow(0 0 1px #000) drop-shadow(0 0 1px #000);
  }
  .arrow i {
    display: block;
    height: 1.2em;
    background: var(--mark);
    clip-path: polygon(
      0 36%,
      calc(100% - 1em) 36%,
      calc(100% - 1em) 0,
      100% 50%,
      calc(100% - 1em) 100%,
      calc(100% - 1em) 64%,
      0 64%
    );
  }
  .next .face {
    background-image: linear-gradient(#14804a var(--ring), #3fbf7f59 0, transparent 30%);
  }
  .card.named .face {
    outline: var(--ring) dotted #0f5cb5;
    outline-offset: calc(var(--ring) * -1);
    background-color: #3d9bff47;
  }
`;
