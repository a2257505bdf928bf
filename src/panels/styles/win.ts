import { css, type CSSResult } from 'lit';
import { sheetStyles } from './sheet.js';

/** The win panel keeps to the board's foot or side, and leaves the rest to the celebration. */
const styles: CSSResult = css`
  .win.sheet {
    grid-area: board;
    line-height: 1.25;
    inset: 0;
    gap: 0.1em;
    width: min(20em, 100% - 12px);
    max-height: calc(100% - 8px);
    margin-bottom: 4px;
    padding: 0.6em;
    overflow: auto;
    text-align: center;
    animation: appear calc(var(--glide) * 3) ease-in;
  }
  .win h2 {
    font-size: 1.4em;
    color: var(--accent);
  }
  .record {
    align-self: center;
    padding: 0 0.7em;
    border-radius: 1em;
    font-size: 0.88em;
    color: #2b2000;
    background: #ffd766;
  }
  .win .row {
    gap: 0.3em;
    margin-top: 0.4em;
  }
  .win button {
    flex-basis: 45%;
    padding-inline: 0.2em;
    font-size: 0.92em;
    overflow-wrap: anywhere;
  }
  /* The room for notices is spare while there is none. */
  .win.sheet.alone {
    grid-row: board / notice;
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
  @container game (aspect-ratio > 1.1) {
    .win.sheet {
      width: min(20em, 46%);
      margin: auto max(6px, 50% - 75cqh) auto auto;
    }
  }
  @container game (width >= 75em) and (height >= 480px) {
    .win.sheet.alone {
      grid-row: board;
    }
  }
  /* Here the foundations stand at the side. */
  @container game (height < 480px) and (aspect-ratio >= 1.5) {
    .win.sheet {
      width: min(26em, 66%);
      font-size: 0.9em;
      margin-right: max(25cqh, 50% - 75cqh);
    }
    .win button {
      flex-basis: 30%;
    }
  }
`;

export const winStyles: readonly CSSResult[] = [sheetStyles, styles];
