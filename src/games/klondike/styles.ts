import { css, type CSSResult } from 'lit';

/** The lengths of table/styles/board.ts for seven columns, and the waste's fan. */
export const styles: CSSResult = css`
  .board {
    --w: min(100cqw / 8.1, 100cqh / 6.4);
    --pitch: min(100cqw / 7.15, var(--w) * 1.28);
    --fan-x: calc(var(--w) * 0.42);
    --fan-y: 0px;
  }
  @container game (aspect-ratio < 0.9) or ((width < 560px) and (aspect-ratio < 1.5)) {
    .board {
      --w: min(100cqw / 7.7, 100cqh / 8.4);
      --fan-x: calc(var(--w) * 0.53);
    }
  }
  @container game (height < 480px) and (aspect-ratio >= 1.5) {
    .board {
      --w: min(100cqw / 10.3, 100cqh / 6);
      --pitch: min(100cqw / 9.6, var(--w) * 1.3);
      --apart: calc(var(--pitch) * 8.5);
      --fan-x: 0px;
      --fan-y: var(--step);
    }
  }
`;
