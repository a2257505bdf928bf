import { css, type CSSResult } from 'lit';

/**
 * The lengths come from metrics.ts: --w and --h are a card's size, --reach the longest that a column can be, and
 * --index the tallest that a rank may be. --picture is the scale of what is under it.
 */
export const tableStyles: CSSResult = css`
  .board {
    grid-area: board;
    position: relative;
    contain: size layout;
    isolation: isolate;
    outline: 0;
    -webkit-user-select: none;
    user-select: none;
    -webkit-touch-callout: none;
    transition-duration: var(--glide), var(--glide), 0s;
    transition-property: none;
  }
  .layers {
    --picture: 0.88;
    --ring: max(2px, var(--w) * 0.04);
    --corner: var(--freecell-card-radius, calc(var(--w) * 0.08));
  }
  [data-shape='sideways'] {
    --picture: 0.8;
  }
  [data-shape='upright'] {
    --picture: 0.76;
  }
  [data-shape='narrow'] {
    --picture: 0.66;
  }
  /* Cards take what they can from this box of one card's size, since each var() is parsed anew at every move. */
  .slot,
  .cards,
  .overlay {
    position: absolute;
    width: var(--w);
    height: var(--h);
    border-radius: var(--corner);
  }
  .layers,
  .cards {
    transition: inherit;
  }
  [part='column'] {
    height: var(--reach);
  }
  .slot::before {
    content: '';
    position: absolute;
    inset: 0;
    height: var(--h);
    border-radius: inherit;
    background: #0000001f;
    box-shadow: inset 0 0 0 1.5px color-mix(in srgb, var(--chalk) 42%, transparent);
  }
  /* Its cards let a press through, and a drag from there must not scroll the page. */
  [part='foundation'] {
    touch-action: none;
  }
  .slot svg {
    fill: var(--chalk);
    opacity: 0.42;
  }
  .card {
    position: absolute;
    inset: 0;
    border-radius: inherit;
    background: var(--paper);
    box-shadow:
      0 0 0 1px #00000038,
      0 1px 3px #0005;
    cursor: grab;
    touch-action: none;
    contain: size layout;
    will-change: transform;
    transition-timing-function: ease-out;
    transition-property: transform, translate, z-index;
    transition-duration: inherit;
  }
  .card.dragged {
    transition: none;
  }
  .waiting .cards {
    visibility: hidden;
  }
  .home {
    pointer-events: none;
  }
  /* The lowest card casts the shadow for its whole foundation. */
  .home:not([data-at$='-0']) {
    box-shadow: inset 0 0 0 1px #0002;
  }
  .card.dragged,
  .card.peek {
    cursor: grabbing;
    box-shadow: 0 6px 14px #0007;
  }

  /* A cell stands on a ledge, and a foundation's cards are gilded, so that neither is taken for the other. */
  [part='cell'] {
    box-shadow: 0 calc(var(--edge) * 0.6) color-mix(in srgb, var(--chalk) 55%, transparent);
  }
  .home .face {
    background-color: #e3ab3547;
  }

  .face,
  .rank,
  .index {
    position: absolute;
    overflow: visible;
    color: var(--black);
    fill: currentColor;
    /* Inheriting either from the card would restyle the whole picture when it changes. */
    pointer-events: none;
    cursor: auto;
  }
  .face {
    width: 100%;
    height: 100%;
    --strip: 0;
    /* To inherit it would restyle the face in every frame of a glide. */
    border-radius: var(--corner);
  }
  :is(svg, .chip):is(.H, .D) {
    color: var(--red);
  }
  .four-colour :is(svg, .chip).D {
    color: var(--freecell-diamonds, #b85400);
  }
  .four-colour :is(svg, .chip).C {
    color: var(--freecell-clubs, #0f5cb5);
  }
  .rank,
  .index {
    height: var(--strip, var(--index));
  }
  .rank {
    left: 4%;
    font: 700 25px var(--freecell-font, 'Freecell Ranks', system-ui, sans-serif);
    text-anchor: middle;
  }
  .index {
    right: 7%;
    max-width: 32%;
  }
  .picture {
    transform-origin: 50px 136px;
    transform: scale(var(--picture));
  }
  .board:not(.dealing) .covered:not(.peek) .picture {
    display: none;
  }
  /*
   * Marks differ in shape as well as in colour: solid for what moves, dashed for where it can go. They are drawn on the
   * face, since a box of their own would need a layout, and a site may restyle the card itself.
   */
  .moved .face {
    box-shadow: inset 0 0 0 calc(var(--ring) * 0.7) #4f9fd8;
  }
  :is(.held, .hinted) .face {
    box-shadow: 0 0 0 var(--ring) var(--mark);
    background-color: color-mix(in srgb, var(--mark) 22%, transparent);
  }
  .slot:is(.target, .goal)::before,
  :is(.target, .goal) .face {
    outline: var(--ring) dashed var(--mark);
    background-color: color-mix(in srgb, var(--mark) 16%, transparent);
  }

  @media (forced-colors: active) {
    .card,
    .face {
      forced-color-adjust: none;
      --mark: Highlight;
    }
    .slot {
      --mark: Highlight;
      --chalk: CanvasText;
    }
    .slot::before {
      border: 1px solid CanvasText;
      box-sizing: border-box;
    }
  }
`;
