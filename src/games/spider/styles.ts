import { css, type CSSResult } from 'lit';

/** The lengths of table/styles/board.ts for ten long columns, and the shade on cards that cannot move. */
export const styles: CSSResult = css`
  .board {
    --w: min(100cqw / 11.2, 100cqh / 7.6);
    --pitch: min(100cqw / 10.15, var(--w) * 1.25);
    --fan-x: calc(var(--w) * 0.5);
    --fan-y: 0px;
  }
  /* So that one card's move does not lay out a hundred others. */
  .card {
    contain: size layout;
  }
  .fixed .face {
    background-color: #16302b38;
  }
  .home .face {
    box-shadow: inset 0 0 0 1px #0006;
  }
  /* It takes a tap on any of the rows. */
  .stocked::after {
    content: '';
    position: absolute;
    inset: 0 calc(var(--fan-x) * -1.6) calc(var(--fan-y) * -1.6);
  }
  @container game (aspect-ratio < 0.9) or ((width < 560px) and (aspect-ratio < 1.5)) {
    .board {
      --w: min(100cqw / 10.6, 100cqh / 11);
      --pitch: min(100cqw / 10.05, var(--w) * 1.25);
      --fan-x: calc(var(--w) * 0.62);
    }
  }
  @container game (height < 480px) and (aspect-ratio >= 1.5) {
    .board {
      --w: min(100cqw / 13.2, 100cqh / 7.4);
      --pitch: min(100cqw / 12.3, var(--w) * 1.3);
      --apart: calc(var(--pitch) * 11.3);
      --fan-x: 0px;
      --fan-y: var(--step);
    }
  }
`;
