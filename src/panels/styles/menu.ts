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
  .tiles .icon {
    width: 26px;
    color: var(--accent);
  }
  .tiles .coaching {
    background: color-mix(in srgb, var(--accent) 16%, transparent);
  }
  summary {
    padding-block: 0.75em;
    cursor: pointer;
  }
`;
