import { css, type CSSResult } from 'lit';

/** What every dialog uses. It arrives with the first one. */
export const dialogStyles: CSSResult = css`
  select,
  input,
  textarea {
    min-width: 0;
    min-height: 44px;
    padding: 0.3em 0.6em;
    border: 1px solid color-mix(in srgb, var(--text) 55%, transparent);
    border-radius: 0.6em;
    font: inherit;
    font-size: medium;
    color: inherit;
    background: var(--surface);
  }
  textarea {
    font-family: ui-monospace, monospace;
    resize: none;
  }
  .shade {
    position: absolute;
    inset: 0;
    z-index: 2;
    background: #0008;
  }
  dialog.sheet {
    overflow-wrap: anywhere;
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
  h3 small {
    font-weight: normal;
  }
  .body {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.7em;
    padding: 6px 16px 16px;
    overflow: auto;
    overscroll-behavior: contain;
    outline: 0;
  }
  .stack {
    display: grid;
    gap: 0.5em;
  }
  form.row,
  .row.bottom {
    align-items: end;
  }
  .row > .short {
    flex: none;
  }
  .field {
    display: grid;
    gap: 0.2em;
    font-size: 0.88em;
  }
  .choice {
    min-width: 0;
    padding: 0;
    border: 0;
    font-size: 0.88em;
  }
  legend {
    padding: 0 0 0.2em;
  }
  .choice div {
    display: flex;
    flex-wrap: wrap;
    border-radius: 0.7em;
    background: var(--wash);
  }
  .choice label {
    position: relative;
    flex: 1;
    display: grid;
    place-items: center;
    min-width: min-content;
    min-height: 44px;
    padding: 0.2em 0.25em;
    text-align: center;
    overflow-wrap: normal;
  }
  /* The radio button is the whole segment, and draws its frame. */
  .choice input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    border: 0;
    border-radius: 0.7em;
    background: none;
    appearance: none;
    cursor: pointer;
  }
  .choice :checked {
    border: 2px solid var(--accent);
    background: color-mix(in srgb, var(--accent) 14%, transparent);
  }
  .list {
    display: grid;
    gap: 2px;
  }
  .list > :not(.saved),
  .saved > :first-child {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 0 1em;
    border-color: transparent;
    text-align: start;
  }
  .complaint {
    color: var(--warning);
  }
  .example {
    margin: 0;
    overflow-wrap: anywhere;
    white-space: pre-wrap;
    font-size: 0.8em;
  }
  [role='alert']:empty,
  .body [role='status']:empty {
    position: absolute;
  }
`;
