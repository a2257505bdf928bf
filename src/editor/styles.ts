import { css, type CSSResult } from 'lit';

export const editorStyles: CSSResult = css`
  .draft,
  .pack-of-cards {
    display: grid;
    gap: 2px;
    direction: ltr;
  }
  .draft {
    grid-template-columns: repeat(var(--lanes), minmax(0, 1fr));
    align-content: start;

    padding: 4px;
    border-radius: 8px;
    background: var(--felt);
  }
  /* The dialog keeps one height, so that the pack never moves under a finger. */
  .sheet.steady {
    height: 44em;
  }
  .steady .body {
    flex: 1;
    display: flex;
    flex-direction: column;
    scroll-padding-bottom: 60px;
  }
  .entering {
    flex: 1;
    display: flex;
    flex-direction: column;
  }
  .entered {
    display: grid;
    align-content: start;
    gap: 8px;
  }
  .draft > div {
    display: grid;
    align-content: start;
    gap: 1px;
  }
  .draft > .extras {
    gap: 2px 8px;
  }
  .draft .extra {
    gap: 1px;
  }
  .draft :is(.extras, .extra) {
    grid-column: 1 / -1;
    display: flex;
    flex-wrap: wrap;
  }
  .draft .extra button {
    min-width: 32px;
    padding-inline: 4px;
  }
  /* The pack stays under the thumb while the table grows. */
  .entry {
    position: sticky;
    bottom: -16px;
    margin: auto -12px -10px;
    padding-top: 4px;
    background: var(--surface);
  }
  .entry .row {
    flex-wrap: nowrap;
    align-items: center;
    gap: 4px;
    font-size: 0.85em;
    line-height: 1.1;
  }
  .entry .row button {
    padding-inline: 0.5em;
  }
  .draft button.unseen-card {
    min-height: 12px;
    background: #23458c;
    border-color: #fff9;
  }

  .pack-of-cards {
    grid-template-columns: repeat(13, minmax(0, 1fr));
    padding-block: 4px;
    background: var(--surface);
  }
  :is(.draft, .pack-of-cards) button {
    min-height: 24px;
    padding: 0;
    border-radius: 4px;
    font-size: 13px;
    font-weight: 700;
    letter-spacing: -0.05em;
    white-space: nowrap;
    color: var(--black);
    background: var(--paper);
  }
  .pack-of-cards button {
    min-height: 38px;
    padding-inline: 2px;
    line-height: 1.1;
    white-space: normal;
    overflow-wrap: normal;
  }
  :is(.draft, .pack-of-cards) :is(.H, .D) {
    color: var(--red);
  }
  .pack-of-cards .used {
    opacity: 0.3;
  }
  .draft button.head {
    min-height: 32px;
    letter-spacing: 0;
    color: var(--chalk);
    background: #0003;
  }
  .draft button[aria-pressed='true'] {
    color: #111;
    background: var(--mark);
  }
  .draft button:disabled {
    opacity: 1;
  }
  .draft small {
    align-self: center;
    color: var(--chalk);
  }
  .draft button.doubtful {
    border: 2px dashed #a04a00;
    background: #ffd9a0;
  }
  .draft button.doubtful[aria-pressed='true'] {
    background: var(--mark);
  }
  .beside {
    --picture-height: 36cqh;

    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
    align-items: start;
  }
  .picture {
    max-height: var(--picture-height);
    overflow: auto;
    direction: ltr;
  }
  .picture button {
    display: block;
    width: 100%;
    padding: 0;
    border: 0;
    outline-offset: -2px;
    background: none;
  }
  .picture button[aria-pressed='true'] {
    width: 220%;
    background: none;
  }
  .checking .picture {
    position: sticky;
    top: -6px;
    background: var(--surface);
  }
  .picture canvas {
    display: block;
    max-width: 100%;
    max-height: var(--picture-height);
    margin: auto;
    border-radius: 8px;
  }
  .picture [aria-pressed='true'] canvas {
    width: 100%;
    max-height: none;
  }
  @container game (aspect-ratio >= 1.2) {
    .sheet.wide.steady.compares {
      width: min(64em, 100% - 16px);
    }
    .beside {
      --picture-height: 60cqh;

      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
  }
  /* A phone on its side has room for the pack only beside the table. */
  @container game (height < 400px) and (width >= 520px) {
    .with-pack {
      display: grid;
      grid-template-columns: minmax(0, 4fr) minmax(0, 5fr);
      align-items: start;
      gap: 8px;
    }
    .with-pack .beside {
      grid-template-columns: minmax(0, 1fr);
    }
    .with-pack .entry {
      inset-block: -4px auto;
      margin: -4px -8px -10px 0;
      padding: 0;
    }
    .pack-of-cards button {
      min-height: 36px;
    }
  }
  @container game (height < 400px) and (width < 520px) {
    .with-pack .entry {
      position: static;
    }
  }
  .row.entry {
    gap: 4px;
    padding-bottom: 6px;
    font-size: 0.9em;
    line-height: 1.1;
  }
  .answer {
    padding: 0;
    font-size: 0.92em;
    line-height: 1.2;
    list-style: none;
    counter-reset: move;
  }
  .answer label::before {
    counter-increment: move;
    content: counter(move);
    flex: none;
    width: 1.4em;
    text-align: end;
    opacity: 0.7;
  }
  .answer label {
    display: flex;
    align-items: center;
    gap: 0.6em;
  }
  .answer input {
    flex: none;
    width: 22px;
    min-height: 40px;
  }
  .answer small {
    display: block;
  }
  .answer :checked + span {
    opacity: 0.45;
  }
`;
