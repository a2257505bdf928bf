import { css, type CSSResult } from 'lit';

/** Buttons, fields, and the sheets that hold them. */
export const controls: CSSResult = css`
  button,
  select,
  input,
  textarea {
    min-height: 44px;
    padding: 0.3em 0.9em;
    border: 1px solid var(--line);
    border-radius: 0.6em;
    font: inherit;
    color: inherit;
    background: var(--wash);
    touch-action: manipulation;
  }
  select,
  input,
  textarea {
    min-width: 0;
    padding-inline: 0.6em;
    border-color: color-mix(in srgb, var(--text) 55%, transparent);
    background: var(--surface);
    font-size: medium;
  }
  button {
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
  .shade {
    position: absolute;
    inset: 0;
    z-index: 2;
    background: #0008;
  }
  .sheet {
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
    overflow-wrap: anywhere;
  }
  dialog.sheet {
    inset: 0;
    margin: auto;
  }
  .sheet.wide {
    width: min(40em, 100% - 16px);
  }
  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding: 6px 6px 0 16px;
  }
  h2 {
    font-size: 1.2em;
  }
  h3 {
    margin-top: 0.4em;
    font-size: 1em;
  }
  .body {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.7em;
    padding: 6px 16px 16px;
    overflow: auto;
    overscroll-behavior: contain;
  }
  .row {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5em;
  }
  form.row {
    align-items: end;
  }
  .row > * {
    flex: 1 1 7em;
    min-width: 0;
  }
  .row > .short {
    flex: none;
  }
  .field {
    display: grid;
    gap: 0.2em;
    font-size: 0.88em;
  }
  .list {
    display: grid;
    gap: 2px;
  }
  .list button {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 0 1em;
    border-color: transparent;
    text-align: start;
  }
  .aside {
    font-size: 0.88em;
    opacity: 0.8;
  }
  .complaint {
    color: var(--warning);
  }
  [role='alert']:empty,
  .body [role='status']:empty {
    position: absolute;
  }
  .win {
    grid-area: board;
    place-self: center;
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
  .result {
    font-size: 1.1em;
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
`;
