import { css, type CSSResult } from 'lit';

/** The chart and the key moments. Kinds of move differ in pattern as well as in colour. */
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
    margin: 1.1em 0.4em 0;
    border-bottom: 1px solid var(--line);
    forced-color-adjust: none;
  }
  .timeline span {
    position: relative;
    flex: var(--moves);
    max-width: calc(var(--moves) * 2em);
    display: grid;
    align-items: end;
  }
  .pin {
    display: inline-grid;
    place-items: center;
    flex: none;
    width: 1.5em;
    height: 1.5em;
    border-radius: 50%;
    font-size: 0.8em;
    color: var(--surface);
    background: var(--text);
  }
  .timeline .pin {
    position: absolute;
    inset: -1.6em auto auto calc(50% - 0.75em);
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
  .legend i {
    font-style: normal;
  }
  .moment {
    position: relative;
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(16em, 100%), 1fr));
    align-items: start;
    gap: 0.5em 1em;
    padding-top: 0.3em;
    border-top: 1px solid var(--line);
  }
  .moment summary {
    padding-block: 0.6em;
    cursor: pointer;
  }
  .moment h3 {
    grid-column: 1 / -1;
    display: flex;
    align-items: center;
    gap: 0.5em;
  }
  .moment .played {
    --edge: #c0392b;
    --tint: #ffd9d4;
    --stroke: dashed;
  }
  .moment .better {
    --edge: #e0a400;
    --tint: #ffefb0;
    --stroke: solid;
  }
  .key,
  .chip:is(.played, .better) {
    z-index: 1;
    outline: 2px var(--stroke) var(--edge);
    outline-offset: -1px;
    background: var(--tint);
  }
  .key {
    margin-right: 0.2em;
    padding: 0 0.35em;
    border-radius: 0.3em;
    font-size: 0.88em;
    color: #1b1b1b;
  }
  .unseen {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }
  .diagram {
    display: grid;
    grid-template-columns: repeat(var(--lanes), minmax(0, 1fr));
    gap: 6px 2px;
    padding: 6px;
    border-radius: 8px;
    font-size: min(0.55em + 2.4em / var(--lanes), 30cqw / var(--lanes));
    background: var(--felt);
    forced-color-adjust: none;
  }
  .diagram div {
    display: grid;
    align-content: start;
    gap: 1px;
  }
  .diagram .upper {
    min-height: 1.35em;
    border-radius: 0.25em;
    box-shadow: inset 0 0 0 1px #fff6;
  }
  .chip {
    display: flex;
    align-items: center;
    justify-content: center;
    height: 1.35em;
    border-radius: 0.25em;
    font-weight: 700;
    letter-spacing: -0.06em;
    white-space: nowrap;
    color: var(--black);
    fill: currentColor;
    background: var(--paper);
  }
  .chip.down {
    background: var(--ink);
    box-shadow: inset 0 0 0 1px #fff9;
  }
  :not(.upper) > .chip.down {
    height: 0.4em;
  }
  .chip svg {
    flex: none;
    width: 0.85em;
  }
`;
