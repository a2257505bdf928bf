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
    border: calc(var(--w) * 0.035) solid var(--paper);
    --gold: #e9c878;
    --weave: #ffffff2e 0 2%, transparent 0 9%;
    --room: 0;
    background:
      radial-gradient(
        circle,
        var(--gold) 7%,
        transparent 8% 15%,
        var(--gold) 16% 18%,
        transparent 19% 24%,
        var(--gold) 25% 26%,
        transparent 27%
      ),
      radial-gradient(circle, var(--ink) 30%, transparent 31%), repeating-linear-gradient(55deg, var(--weave)),
      repeating-linear-gradient(-55deg, var(--weave)), var(--ink);
    --ink: var(--freecell-back, #27418b);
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
  .slot:has(.left)::before {
    background: none;
    box-shadow: none;
  }
`;
