import { css, type CSSResult } from 'lit';

export const viewerStyles: CSSResult = css`
  .reel {
    position: relative;
    display: flex;
    gap: 2px;
    min-width: 0;
    overflow-x: auto;
    /* stylelint-disable-next-line plugin/no-unsupported-browser-features -- iOS has no lasting scroll bars to hide. */
    scrollbar-width: none;
    outline: 0;
  }
  .reel b {
    align-self: center;
    margin-inline-start: 0.5em;
    white-space: nowrap;
  }
  .reel button + b {
    padding-inline-start: 0.5em;
    border-inline-start: 2px solid;
  }
  .ways .reel button {
    flex: none;
    border-color: transparent;
  }
  .ways .reel [aria-current] {
    color: var(--on-accent);
    background: var(--accent);
  }
  .ways.viewer {
    flex: 1.2 1 0;
    gap: 0;
  }
  @container game (width < 46em) or (75em <= width < 100em) {
    .ways .spare {
      display: none;
    }
  }
`;
