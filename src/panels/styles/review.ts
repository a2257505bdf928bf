import { css, type CSSResult } from 'lit';

/** The timeline and the two lists of moves. Kinds of move differ in pattern as well as in colour. */
export const reviewStyles: CSSResult = css`
  .body .good {
    --tone: var(--accent);
  }
  .body .wasteful {
    --tone: repeating-linear-gradient(#d98a00 0 3px, #f6c667 0 5px);
  }
  .body .lost {
    --tone: repeating-linear-gradient(45deg, #c0392b 0 2px, #e9a199 0 5px);
  }
  .body .unknown {
    --tone: #999;
  }
  .timeline {
    display: flex;
    height: 4.5em;
    border-bottom: 1px solid var(--line);
    forced-color-adjust: none;
  }
  .timeline span {
    flex: 1;
    max-width: 1.5em;
    display: grid;
    align-items: end;
    cursor: pointer;
  }
  .timeline span:hover {
    background: var(--line);
  }
  .timeline span::before {
    content: '';
    height: calc(5% + 95% * var(--height));
    margin-right: min(12%, 2px);
    background: var(--tone);
  }
  .legend {
    display: flex;
    flex-wrap: wrap;
    gap: 0 1em;
  }
  .legend span::before {
    content: '';
    display: inline-block;
    width: 0.8em;
    height: 0.8em;
    margin-right: 0.4em;
    background: var(--tone);
    forced-color-adjust: none;
  }
  .lines {
    display: grid;
    grid: auto auto / auto-flow minmax(0, 1fr);
    gap: 0.4em;
  }
  .lines ol {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 2px;
    padding: 0;
    list-style: none;
  }
  .lines li > * {
    position: relative;
    min-width: 0;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 0.2em;
    width: 100%;
    min-height: 36px;
    padding: 0 0.25em;
    border: 0;
    font-size: 0.88em;
  }
  .unseen {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }
  .lines small {
    min-width: 1.4em;
    text-align: start;
  }
  .lines b {
    margin-left: auto;
    color: var(--warning);
  }
  .sketch,
  .chip {
    display: flex;
    align-items: center;
    gap: 1px;
    white-space: nowrap;
  }
  .sketch {
    flex-wrap: wrap;
  }
  .chip {
    padding: 0 0.2em;
    border-radius: 0.25em;
    font-weight: 700;
    color: var(--black);
    fill: currentColor;
    background: var(--paper);
    box-shadow: 0 0 0 1px #0003;
  }
  .chip svg {
    width: 0.85em;
  }
  svg.place {
    width: 1.3em;
    vertical-align: -0.3em;
    fill: var(--accent);
  }
  .legend i {
    font-style: normal;
  }
`;
