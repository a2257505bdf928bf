import { css, type CSSResult } from 'lit';

/** Face-down cards, and the stock. --fan-x and --fan-y are one step of a fanned pile. */
export const stockStyles: CSSResult = css`
  /* It goes as the card turns edge-on. A fade as long as the glide costs the page no frames of its own. */
  [data-card] .back {
    opacity: 0;
    transition: opacity var(--glide) cubic-bezier(0.6, 0, 0, 1);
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
    display: none;
  }
  /* The suit goes under the rank, unless the fan spreads downwards. */
  .layers:not([data-shape='sideways']) .fanned:not(.peek) .rank {
    max-width: calc(var(--fan-x) - 6%);
  }
  .layers:not([data-shape='sideways']) .fanned:not(.peek) .index {
    inset: var(--index) auto auto 7%;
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
  .cleared .slot[part='stock'] {
    z-index: 0;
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
