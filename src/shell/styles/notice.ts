import { css, type CSSResult } from 'lit';

/** A notice keeps to its room in the bar. Its buttons always show, and words that are too many for the rest scroll. */
export const noticeStyles: CSSResult = css`
  .notice {
    grid-area: notice;
    position: absolute;
    inset: 1px 4px;
    display: flex;
    align-items: center;
    gap: 0 0.4em;
    max-width: 60em;
    margin-inline: auto;
    padding-inline: 0.7em;
    border: 1px solid var(--line);
    border-radius: 0.7em;
    font-size: 0.9em;
    line-height: 1.15;
    text-align: center;
    background: var(--surface);
  }
  .notice > button {
    margin-inline: -0.4em -0.7em;
  }
  .words {
    flex: 1 1 0;
    min-width: 5em;
    max-height: 100%;
    overflow: auto;
  }
  .words p {
    display: inline;
  }
  .words p + p::before {
    content: ' ';
  }
  .words p + p {
    opacity: 0.8;
  }
  .words small {
    display: none;
    opacity: 0.8;
  }
  @media (hover: hover) {
    @container game (width >= 48em) and (height >= 480px) {
      .words small {
        display: block;
      }
    }
  }
  .ways {
    display: flex;
    justify-content: center;
    gap: 0.4em;
    min-width: 0;
  }
  .ways button {
    max-width: 13em;
    padding: 0 0.55em;
    font-size: 0.92em;
    line-height: 1.05;
  }
  @container game (width < 34em) or ((width < 46em) and (height >= 700px)) {
    .notice {
      font-size: clamp(0.75em, 3.5cqw, 0.9em);
      line-height: 1.12;
    }
    .ways button {
      max-width: 8em;
    }
    /* Several buttons have a row of their own, with the one that closes. */
    .notice.crowded {
      display: grid;
      grid-template: minmax(0, 1fr) 45px / minmax(0, 1fr) auto;
    }
    .crowded .words {
      grid-column: 1 / -1;
    }
    .crowded .ways button {
      max-width: none;
    }
  }
  @container game (height < 480px) and (aspect-ratio >= 1.5) {
    .notice {
      font-size: 0.8em;
    }
  }
  @container game (width >= 75em) and (height >= 480px) {
    .notice {
      inset-block: 3px;
      font-size: clamp(0.8em, 1cqw, 0.95em);
      line-height: 1.1;
      background: var(--wash);
    }
  }
  @container game (width < 17em) {
    .notice {
      font-size: 0.6em;
    }
  }
`;
