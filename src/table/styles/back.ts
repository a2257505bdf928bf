import { css, type CSSResult } from 'lit';

/** The back of a card, and the pack that a game is dealt from. */
export const backStyles: CSSResult = css`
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
  .game:not([data-back='usual']) .board .back {
    background: var(--pattern) !important;
  }
  /* It is mirrored like its card. */
  .back {
    position: absolute;
    inset: 0;
    scale: -1 1;
    pointer-events: none;
    border-radius: var(--corner);
    border: max(1.5px, var(--w, 0px) * 0.045) solid var(--paper);
    background: var(--pattern);
    padding: 7%;
    box-shadow: inset 0 0 0 1px #0003;
  }
  .pack {
    position: absolute;
    inset: 0;
    opacity: 0;
  }
`;
