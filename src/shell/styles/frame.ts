import { css, type CSSResult } from 'lit';

/** The status line, the toolbar and notices. None of them changes its size during play. */
export const frame: CSSResult = css`
  /* Notices and the win panel float in it: a new grid item would have every card laid out again. */
  .frame {
    position: relative;
    height: 100%;
    display: grid;
    grid-template: 'board' minmax(0, 1fr) 'status' 'tools' / minmax(0, 1fr);
    /* The status line has room for a notice, which must neither move a card nor cover one. */
    --bar: 54px;
  }
  .status {
    grid-area: status;
    display: grid;
    align-content: end;
    min-height: var(--bar);
    padding: 0.3em 0.9em;
    font-size: clamp(0.82em, 3.4cqmin, 0.95em);
    color: var(--chalk);
    white-space: nowrap;
    font-variant-numeric: tabular-nums;
  }
  .status p {
    display: flex;
    justify-content: space-between;
    align-items: center;
    gap: 0 min(1.3em, 3cqw);
    min-width: 0;
  }
  .status span {
    overflow: hidden;
    text-overflow: ellipsis;
  }
  .status [role] {
    flex: none;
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

  .toolbar {
    grid-area: tools;
    position: relative;
    display: flex;
    align-items: center;
    padding: 2px 4px;
    background: var(--surface);
  }
  .tool {
    flex: 1 1 auto;
    display: grid;
    place-items: center;
    align-content: center;
    min-width: 44px;
    min-height: 50px;
    padding: 2px;
    border: 0;
    background: none;
    font-size: clamp(0.75em, 3.4cqmin, 0.95em);
    white-space: nowrap;
  }
  .tool.fullScreen {
    display: none;
  }

  .wordless :is(.status, .tool span, .notice) {
    opacity: 0;
  }
  /* It lies over the status line. One that is too long for that grows over the toolbar, and then scrolls. */
  .notice {
    grid-area: status / status / -1 / status;
    position: absolute;
    inset: 2px 3px auto;
    z-index: 1;
    display: flex;
    min-height: calc(var(--bar) - 4px);
    max-height: calc(100% - 4px);
    padding: 0 0 0 0.8em;
    border: 1px solid var(--line);
    border-radius: 0.7em;
    font-size: 0.9em;
    line-height: 1.2;
    text-align: center;
    background: var(--surface);
    box-shadow: 0 0 6px #0004;
  }
  .notice > button {
    align-self: center;
  }
  .message,
  .ways {
    display: flex;
    justify-content: center;
    align-items: center;
    gap: 0.3em 0.5em;
  }
  .message {
    flex: 1;
    flex-wrap: wrap;
    min-width: 0;
    padding-block: 1px;
    overflow: auto;
  }
  .words {
    flex: 1 1 13em;
    padding-block: 1px;
  }
  .words p + p {
    font-size: 0.9em;
    opacity: 0.8;
  }
  .ways button {
    padding: 0 0.55em;
    font-size: 0.92em;
    line-height: 1.1;
  }
  /* An exercise has more to say, and the way on stands out. */
  .practice .frame {
    --bar: 76px;
  }
  .practice .notice {
    padding-right: 0.8em;
  }
  .tool:is(.tryAgain, .next):not([aria-disabled]) {
    color: var(--accent);
    background: color-mix(in srgb, var(--accent) 12%, transparent);
  }
  @container game (width < 34em) and (height >= 560px) {
    .frame {
      --bar: 92px;
    }
    .practice .frame {
      --bar: 124px;
    }
  }
  @container game (width >= 34em) {
    .status {
      grid-auto-flow: column;
      place-content: center space-between;
      gap: 1.3em;
    }
    .message {
      flex-wrap: nowrap;
    }
  }
  @container game (width >= 75em) and (height >= 480px) {
    .frame {
      grid-template: 'board board' minmax(0, 1fr) 'status tools' / minmax(0, 1fr) auto;
    }
    .status {
      display: flex;
      flex-wrap: wrap;
      place-content: center start;
      row-gap: 0;
      color: inherit;
      background: var(--surface);
    }
    .tool {
      min-width: 6em;
      padding: 2px 0.6em;
    }
  }
  @container game (width >= 60em) and (height >= 480px) {
    .practice .notice {
      font-size: 1.1em;
    }
    .tool.fullScreen {
      display: grid;
    }
  }
  @container game (height < 480px) and (aspect-ratio >= 1.5) {
    .frame {
      grid-template: 'board tools' minmax(0, 1fr) 'status tools' / minmax(0, 1fr) auto;
      --bar: 48px;
    }
    .practice .frame {
      --bar: 62px;
    }
    .status {
      grid-auto-flow: column;
      padding-block: 0 2px;
    }
    .toolbar {
      flex-direction: column;
      align-items: stretch;
    }
    .notice {
      inset: 0 3px auto;
      min-height: 100%;
      max-height: 100%;
      font-size: 0.82em;
    }
  }
  /* With large text on a small screen the icons stand alone, and the status wraps at fixed points. */
  @container game (width < 17em) {
    .tool span {
      position: absolute;
      clip-path: inset(50%);
    }
    .status,
    .notice {
      font-size: 0.66em;
    }
    .status p:last-child span:first-child {
      flex: 100%;
    }
    .status p:last-child {
      flex-wrap: wrap;
    }
  }
`;
