import { css, type CSSResult } from 'lit';

/** What the win panel and the dialogs are made of. */
export const sheetStyles: CSSResult = css`
  .sheet {
    position: absolute;
    inset: 0;
    margin: auto;
    height: fit-content;
    z-index: 2;
    display: flex;
    flex-direction: column;
    width: min(24em, 100% - 16px);
    max-height: calc(100% - 16px);
    padding: 0;
    border: 1px solid transparent;
    border-radius: 1em;
    outline: 0;
    color: inherit;
    background: var(--surface);
    box-shadow: 0 10px 40px #0007;
  }
  .row {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5em;
  }
  .row > * {
    flex: 1 1 7em;
    min-width: 0;
  }
  .aside {
    font-size: 0.88em;
    opacity: 0.8;
  }
`;
