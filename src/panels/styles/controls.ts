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
    font-weight: 600;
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
  @media (hover: hover) {
    button:hover:not([aria-disabled]) {
      background-image: linear-gradient(var(--wash), var(--wash));
    }
  }
  :focus-visible:not(.board, .sheet, .body) {
    outline: 2px solid var(--accent);
    outline-offset: 1px;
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
