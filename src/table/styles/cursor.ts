import { css, type CSSResult } from 'lit';

/** Where the keyboard and the mouse are: on the board, or on a button. */
export const cursorStyles: CSSResult = css`
  .board:focus-visible .slot.cursor::before,
  .board:focus-visible .cursor .face {
    outline: 3px solid #fff;
    outline-offset: 1px;
    box-shadow:
      0 0 0 6px #0b1220,
      inset 0 0 0 1px #0b1220;
  }
  :focus-visible:not(.board, .sheet, .body) {
    outline: 2px solid var(--accent);
    outline-offset: 1px;
  }
  @media (hover: hover) {
    button:hover:not([aria-disabled]) {
      background-image: linear-gradient(var(--wash), var(--wash));
    }
  }
`;
