import { css, type CSSResult } from 'lit';

/** The keyboard's place on the board. */
export const cursorStyles: CSSResult = css`
  .board:focus-visible .slot.cursor::before,
  .board:focus-visible .cursor .face {
    outline: 3px solid #fff;
    outline-offset: 1px;
    box-shadow:
      0 0 0 6px #0b1220,
      inset 0 0 0 1px #0b1220;
  }
`;
