import { css, type CSSResult } from 'lit';

/** The Large print deck: no picture, and one rank and one suit as big as the card, or its strip, allows. */
export const largePrintStyles: CSSResult = css`
  /* A hint's numbers keep off the one suit. */
  .large .board .number b {
    inset: auto auto -3px -3px;
    min-width: 1.2em;
    line-height: 1.2;
  }
  .large .board .covered:not(.peek) .rank {
    left: 1%;
  }
  .large .board .covered:not(.peek) .index {
    right: 2%;
  }
  .large .board .face g {
    display: none;
  }
  .large .board :is(.card:not(.covered), .card.peek, .ghost) :is(.rank, .index) {
    inset: 0 0 auto;
    margin: auto;
    height: 56%;
  }
  .large .board :is(.card:not(.covered), .card.peek, .ghost) .index {
    top: 55%;
    height: 42%;
  }
`;
