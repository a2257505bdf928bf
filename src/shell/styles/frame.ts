import { css, type CSSResult } from 'lit';

/**
 * The board, and the bar under it: room for a notice, the status line and the toolbar. Each has a fixed place, so that none
 * lies over another, and nothing that is said moves a card.
 */
export const frame: CSSResult = css`
  .frame {
    position: relative;
    height: 100%;
    display: grid;
    grid-template: 'board' minmax(0, 1fr) 'notice' var(--room) 'status' 'tools' / minmax(0, 1fr);
    --room: 3.5em;
  }
  /* The words turn round. The table, and any picture of it, does not. */
  .right-to-left :is(.notice, .status, .challenge, .toolbar, .sheet, .cover) {
    direction: rtl;
  }
  .right-to-left :is(.diagram, .sample, .timeline) {
    direction: ltr;
  }
  .wordless :is(.status, .tool span, .notice) {
    opacity: 0;
  }

  .status {
    grid-area: status;
    display: flex;
    justify-content: space-between;
    gap: 0 1.3em;
    padding: 0.15em 0.9em 0.25em;
    font-size: clamp(0.78em, 3.4cqmin, 0.95em);
    line-height: 1.25;
    color: var(--chalk);
    font-variant-numeric: tabular-nums;
  }
  .status p {
    display: flex;
    justify-content: space-between;
    gap: 0 min(1.3em, 3cqw);
    min-width: 0;
    min-height: 1.25em;
  }
  /* The words of a fact give way before its numbers do. */
  .fact {
    display: inline-grid;
    grid-auto-flow: column;
    justify-content: start;
    white-space: pre;
  }
  .fact span {
    overflow: hidden;
    text-overflow: ellipsis;
  }
  .fact b {
    font-weight: inherit;
  }
  .verdict {
    flex: none;
    padding: 0 0.6em;
    border-radius: 1em;
    color: #111;
    background: #e8e8e2;
  }
  .verdict.winnable {
    background: #b5f0cf;
  }
  .verdict.lost {
    background: #ffc9c2;
  }
  .challenge {
    grid-area: notice;
    place-self: center;
    font-size: 0.9em;
    color: var(--chalk);
  }

  .toolbar {
    grid-area: tools;
    position: relative;
    display: flex;
    align-items: center;
    padding: 0 4px;
    background: var(--surface);
  }
  .tool {
    position: relative;
    flex: 1 1 auto;
    display: grid;
    place-items: center;
    align-content: center;
    min-width: 44px;
    min-height: 48px;
    padding: 0 2px;
    border: 0;
    background: none;
    font-size: clamp(0.75em, 3.4cqmin, 0.95em);
    white-space: nowrap;
  }
  .tool.waits::after {
    position: absolute;
    inset: calc(50% - 22px) auto auto calc(50% + 9px);
  }
  /* In an exercise the way on stands out. */
  .tool:is(.tryAgain, .next):not([aria-disabled]) {
    color: var(--accent);
    background: color-mix(in srgb, var(--accent) 12%, transparent);
  }

  /* A phone held upright. */
  @container game (width < 34em) {
    .frame {
      --room: 5.75em;
    }
    .status {
      flex-direction: column;
    }
  }
  @container game ((width < 34em) and (height >= 600px)) or ((width < 46em) and (height >= 700px)) {
    .frame {
      --room: 6.25em;
    }
  }
  /* A wide screen has room for the whole bar in one row. */
  @container game (width >= 75em) and (height >= 480px) {
    .frame {
      grid-template: 'board board board' minmax(0, 1fr) 'status notice tools' var(--room) / 19em minmax(0, 1fr) auto;
      --room: 4em;
    }

    .frame::before {
      content: '';
      grid-area: 2 / 1 / 3 / -1;
      background: var(--surface);
    }
    .status {
      flex-direction: column;
      justify-content: center;
      font-size: 0.88em;
    }
    .status p {
      justify-content: start;
    }
    .status,
    .challenge {
      color: inherit;
    }
    .tool {
      min-width: 5em;
      padding: 0 0.5em;
    }
  }
  /* A phone on its side. */
  @container game (height < 480px) and (aspect-ratio >= 1.5) {
    .frame {
      grid-template: 'board tools' minmax(0, 1fr) 'status tools' 'notice notice' var(--room) / minmax(0, 1fr) auto;
      --room: 3em;
    }
    .status {
      flex-direction: row;
      padding-block: 0;
      font-size: 0.75em;
    }
    .toolbar {
      flex-direction: column;
      align-items: stretch;
      border-bottom-left-radius: 0.6em;
    }
    .tool {
      min-height: 44px;
    }
  }
  /* With large text on a small screen the icons stand alone. */
  @container game (width < 17em) {
    .tool span {
      position: absolute;
      clip-path: inset(50%);
    }
    .frame {
      --room: 4em;
    }
    .status {
      font-size: 0.62em;
    }
  }
`;
