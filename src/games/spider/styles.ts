import { css, type CSSResult } from 'lit';

/** The shade on cards that cannot move, and a stock of several rows. */
export const styles: CSSResult = css`
  .fixed .face {
    background-color: #16302b1c;
  }
  .home .face {
    box-shadow: inset 0 0 0 1px #0006;
  }
  /* On an upright phone the win panel keeps above the finished runs. */
  @container game (width < 560px) and (aspect-ratio < 0.9) {
    .frame .win.sheet {
      margin-bottom: 18cqw;
    }
  }
  /* It takes a tap on any of the rows. */
  .stocked::after {
    content: '';
    position: absolute;
    inset: 0 calc(var(--fan-x) * -2) calc(var(--fan-y) * -2);
  }
`;
