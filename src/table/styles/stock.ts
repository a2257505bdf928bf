import { css, type CSSResult } from 'lit';

/** Card backs, and the stock. --fan-x and --fan-y are one step of a fanned pile. */
export const stockStyles: CSSResult = css`
  /* It is mirrored like its card, and goes as the card turns edge-on. */
  .back {
    position: absolute;
    inset: 0;
    scale: -1 1;
    pointer-events: none;
    border-radius: var(--corner);
    border: max(1.5px, 0.45cqmin) solid var(--paper);
    color: var(--freecell-back, #27418b);
    background:
      radial-gradient(circle, #e9c878 7%, #0000 8% 15%, #e9c878 16% 18%, #0000 19% 24%, #e9c878 25% 26%, #0000 27%),
      radial-gradient(circle, currentColor 30%, #0000 31%),
      repeating-linear-gradient(55deg, #ffffff2e 0 2%, #0000 0 9%),
      repeating-linear-gradient(-55deg, #ffffff2e 0 2%, #0000 0 9%), currentColor;
    box-shadow: inset 0 0 0 1px #e9c87899;
  }
  [data-card] .back {
    visibility: hidden;
    transition: visibility 0s calc(var(--glide) * 0.34);
  }
  .card:not([data-card]) {
    cursor: default;
  }
  .card.flat {
    box-shadow: none;
  }
  /* When the waste turns over, one card glides for them all. */
  .card.flat[data-at^='s'] {
    transition: none;
  }
  .fanned:not(.peek) .picture {
    opacity: 0;
  }
  /* The suit goes under the rank, unless the fan spreads downwards. */
  @container game (height >= 480px) or (aspect-ratio < 1.5) {
    .fanned:not(.peek) .index {
      inset: var(--index) auto auto 6%;
    }
  }
  .hinted .back,
  .board:focus-visible .cursor .back {
    outline: calc(var(--ring) * 1.5) solid var(--mark);
  }
  /* It lies over the cards, so that one on its way out never takes the next tap. */
  .slot[part='stock'] {
    z-index: 140;
    cursor: pointer;
    touch-action: manipulation;
  }
  [data-at^='s'] {
    pointer-events: none;
  }
  .left {
    position: absolute;
    inset: auto 0 -2px auto;
    min-width: 1.6em;
    padding: 0 0.3em;
    border-radius: 1em;
    font-size: max(12px, var(--w) * 0.2);
    line-height: 1.5;
    text-align: center;
    color: #fff;
    background: #0b1220;
    box-shadow: 0 0 0 1px #fff8;
  }
  .slot.stocked::before {
    background: none;
    box-shadow: none;
  }
`;
