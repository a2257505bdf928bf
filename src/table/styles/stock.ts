import { css, type CSSResult } from 'lit';

/** Card backs, and the stock. --fan-x and --fan-y are one step of a fanned pile. */
export const stockStyles: CSSResult = css`
  /* The player's back, on the game and on its swatch. A choice outranks the site's colour and art. */
  [data-back] {
    --ink: var(--freecell-back, #27418b);
    --weave: repeating-conic-gradient(from 45deg, #ffffff26 0 25%, #0000 0 50%) center / 20% 14.3%;
    --pattern: var(--weave) content-box, var(--ink);
  }
  [data-back='wine'] {
    --ink: #9c2233;
    --weave: radial-gradient(#ffffff38 34%, #0000 38%) center / 20% 14.3%;
  }
  [data-back='green'] {
    --ink: #17563d;
    --weave: repeating-conic-gradient(#ffffff26 0 25%, #0000 0 50%) center / 25% 17.9%;
  }
  [data-back='slate'] {
    --ink: #23272e;
    --weave: repeating-conic-gradient(#e9c87855 0 2.5%, #0000 0 5%) center / 100% 100%;
  }
  .game:not([data-back='usual']) .card .back {
    background: var(--pattern) !important;
  }
  /* It is mirrored like its card, and goes as the card turns edge-on. */
  .back {
    position: absolute;
    inset: 0;
    scale: -1 1;
    pointer-events: none;
    border-radius: var(--corner);
    border: max(1.5px, 0.45cqmin) solid var(--paper);
    background: var(--pattern);
    padding: 7%;
    box-shadow: inset 0 0 0 1px #0003;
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
    .fanned:not(.peek) .rank {
      max-width: calc(var(--fan-x) - 6%);
    }
    .fanned:not(.peek) .index {
      inset: var(--index) auto auto 7%;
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
