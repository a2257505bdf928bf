import { html, nothing, render, type TemplateResult } from 'lit';
import { hintOverlay } from './hint-overlay.js';
import { styleOf } from './metrics.js';
import { cardsOn, glideTime } from './motion.js';
import { BACK, type Painter } from './painter.js';
import type { Pile } from './piles.js';
import { looksOf, marker, type Scene } from './scene.js';
import { slotOf, transformTo } from './spots.js';

/** A button, so that a screen reader on a phone can find and press it. The keyboard has the board's one tab stop. */
const slot = ({ t, tableau, metrics }: Scene, pile: Pile, marks: string): TemplateResult =>
  html`<div
    class="slot ${marks} ${pile.kind === 'stock' && pile.cards.length ? 'stocked' : ''}"
    part=${pile.kind}
    role="button"
    aria-label=${tableau.sayPile(t, pile.place, 'whole')}
    data-pile=${pile.name}
    data-place=${pile.place}
    data-suit=${(pile.kind === 'foundation' && pile.place[1]) || nothing}
    .style=${`transform:${transformTo(slotOf(metrics, pile))}`}
  >
    ${pile.emblem}
  </div>`;

/** Draws a scene: the slots, a hint, and the cards. */
export function drawBoard(board: HTMLElement, painter: Painter, scene: Scene): void {
  const { t, tableau, metrics, hint } = scene;
  const marksOf = marker(scene);
  render(
    html`<div class="layers ${scene.isWon ? 'cleared' : ''}" data-shape=${metrics.shape} .style=${styleOf(metrics)}>
      <div class="cards" aria-hidden="true"></div>
      ${tableau.piles.map((pile) => slot(scene, pile, marksOf(pile.place)))}
      <div class="overlay" aria-hidden="true">
        <div class="pack">${BACK}</div>
        ${hint && hintOverlay(scene, hint, glideTime(board) > 0)}
      </div>
      <p id="keys" hidden>${t('keysInBrief')}</p>
    </div>`,
    board,
  );
  painter.paint(
    cardsOn(board),
    looksOf(scene).sort((a, b) => a.id - b.id),
  );
}
