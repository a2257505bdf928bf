import { css, type CSSResult } from 'lit';

export const menuStyles: CSSResult = css`
  .tiles {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4em;
  }
  .tiles button {
    flex: 1 1 26%;
    display: grid;
    place-content: start center;
    justify-items: center;
    gap: 0.3em;
    padding: 0.7em 0.2em 0.5em;
    border-color: transparent;
    font-size: 0.88em;
    overflow-wrap: normal;
  }
  .entries {
    display: grid;
    gap: 0.3em;
  }
  .entries button {
    display: grid;
    grid-template-columns: auto 1fr;
    align-items: center;
    gap: 0 0.8em;
    padding-block: 0.5em;
    border-color: transparent;
    text-align: start;
  }
  .entries .icon {
    grid-row: span 2;
  }
  :is(.tiles, .entries) .icon {
    width: 26px;
    color: var(--accent);
  }
  .tiles .coaching {
    flex-basis: 40%;
    background: color-mix(in srgb, var(--accent) 16%, transparent);
  }
  summary {
    padding-block: 0.75em;
    cursor: pointer;
  }
`;
