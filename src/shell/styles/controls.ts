import { css, type CSSResult } from 'lit';

/** Buttons and icons. */
export const controls: CSSResult = css`
  button {
    min-height: 44px;
    padding: 0.3em 0.9em;
    border: 1px solid var(--line);
    border-radius: 0.6em;
    font: inherit;
    color: inherit;
    background: var(--wash);
    touch-action: manipulation;
    cursor: pointer;
  }
  button.main {
    background: var(--accent);
    color: var(--on-accent);
    font-weight: 700;
  }
  button.bare {
    flex: none;
    width: 44px;
    padding: 0;
    border: 0;
    background: none;
  }
  [aria-disabled] {
    opacity: 0.4;
    cursor: default;
  }
  .icon {
    width: 22px;
    vertical-align: middle;
    fill: none;
    stroke: currentColor;
    stroke-width: 1.8;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
`;
