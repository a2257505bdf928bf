import { css, type CSSResult } from 'lit';

/** Buttons, and the sheet that the win panel and dialogs are made of. */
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
  :focus-visible:not(.board, dialog) {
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
  .win {
    grid-area: board;
    gap: 0.3em;
    width: min(18em, 100% - 16px);
    padding: 1em;
    overflow: auto;
    text-align: center;
    animation: appear calc(var(--glide) * 3) ease-in;
  }
  .win h2 {
    font-size: 1.7em;
    color: var(--accent);
  }
  .win .row {
    margin-top: 0.5em;
  }
  .win .main {
    flex-basis: 100%;
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
`;
