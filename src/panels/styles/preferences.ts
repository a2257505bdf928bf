import { css, type CSSResult } from 'lit';

export const preferenceStyles: CSSResult = css`
  .reset {
    position: relative;
    display: grid;
  }

  /* The question grows upwards over the figures, so that nothing moves and all of it is in sight. */
  .question {
    position: absolute;
    inset: auto 0 100%;
    display: grid;
    gap: 0.6em;
    padding-block: 0.8em 0.6em;
    border-top: 1px solid var(--line);
    background: var(--surface);
  }

  .swatch {
    position: relative;
    margin-block: 3px;
    box-shadow: 0 0 0 1px #8888;
    forced-color-adjust: none;
  }
  .felt {
    width: 100%;
    height: 34px;
    border-radius: 0.3em;
    background: var(--felt) var(--lamp);
  }
  .deck {
    --corner: 4px;
    width: 40px;
    height: 56px;
    border-radius: var(--corner);
  }

  .switch {
    display: flex;
    align-items: center;
    gap: 0.7em;
    min-height: 44px;
    cursor: pointer;
  }
  .switch input {
    flex: none;
    width: 24px;
    min-height: 24px;
    accent-color: var(--accent);
  }
  .group {
    min-width: 0;
    padding: 0 0.7em 0.7em;
    border: 1px solid var(--line);
    border-radius: 0.7em;
  }
  .group legend {
    padding-inline: 0.3em;
    font-weight: 700;
  }
  .group .switch {
    padding-block: 0.2em;
  }
  .figures {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4em;
  }
  .figures div {
    flex: 1 1 8em;
    display: flex;
    flex-direction: column-reverse;
    justify-content: start;
    padding: 0.4em;
    border-radius: 0.6em;
    text-align: center;
    background: var(--wash);
  }
  .figures div:nth-child(-n + 3) {
    flex-basis: 4.5em;
  }
  .figures dt {
    font-size: 0.8em;
  }
  .figures dd {
    font-size: 1.4em;
    font-weight: 600;
  }
  .grave {
    border-color: currentColor;
    color: var(--warning);
  }
`;
