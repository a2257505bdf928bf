import { css, type CSSResult, html, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Move } from '../core/position.js';
import { letterOf } from '../locale/phrases.js';
import { face } from './face.js';
import { distance, type Point } from './geometry.js';
import type { Metrics } from './metrics.js';
import { facesOf, type Pile } from './piles.js';
import type { Pointing, Scene } from './scene.js';
import { slotOf, spotsOf, transformTo } from './spots.js';

/** How far short of the two cards' middles an arrow stops, in card widths. */
const ARROW_GAP = 0.15;

const placed = (spot: Point): string => `transform:${transformTo(spot)}`;

/** Where a pile's top card lies, or else its slot. */
const endOf = (metrics: Metrics, pile: Pile): Point => spotsOf(metrics, pile).at(-1) ?? slotOf(metrics, pile);

function badge({ tableau, metrics }: Scene, column?: string): TemplateResult | undefined {
  const pile = tableau.piles.find(({ kind, place }) => kind === 'column' && place === column);
  return pile && html`<div class="number" .style=${placed(endOf(metrics, pile))}><b>${column}</b></div>`;
}

function ghosts({ t, tableau, metrics }: Scene, move: Move): TemplateResult[] {
  const goal = tableau.pileAt(tableau.landing(move));
  const cards = goal.kind === 'stock' ? [] : tableau.cardsOf(move);
  const starts = spotsOf(metrics, tableau.pileAt(move.from)).slice(-move.count);
  const ends = spotsOf(metrics, { ...goal, cards: [...goal.cards, ...cards] }).slice(goal.cards.length);
  return facesOf(cards).map(
    (card, index) =>
      html`<div
        class="ghost"
        part="card ${card}"
        .style=${`--from:${transformTo(starts[index])};--to:${transformTo(ends[index])};transform:var(--to)`}
      >
        ${face(card, letterOf(t, card), metrics.shape === 'narrow')}
      </div>`,
  );
}

/** From the middle of the last moved card to that of its place. */
function arrow({ tableau, metrics }: Scene, move: Move): TemplateResult | undefined {
  const [from, to] = [move.from, tableau.landing(move)].map((place) => endOf(metrics, tableau.pileAt(place)));
  const gap = metrics.card.width * ARROW_GAP;
  const length = distance(from, to) - 2 * gap;
  const style = `width:${length}px;${placed(from)} rotate(${Math.atan2(to.y - from.y, to.x - from.x)}rad) translateX(${gap}px)`;
  return length > 0 ? html`<div class="arrow" .style=${style}><i></i></div>` : undefined;
}

/** A hinted move, in motion or as an arrow, and the number of the column that the hint names. */
export const hintOverlay = (scene: Scene, hint: Pointing, hasMotion: boolean): unknown[] => [
  // Each hint has ghosts of its own, so that their animation starts afresh.
  keyed(hint, hint.move && (hasMotion ? ghosts : arrow)(scene, hint.move)),
  badge(scene, hint.column),
];

export const hintStyles: CSSResult = css`
  .overlay {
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
  [data-shape='narrow'] .number b {
    bottom: -1.1em;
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
