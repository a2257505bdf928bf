import { css, type CSSResult, html, type TemplateResult } from 'lit';
import type { T } from '../../locale/translate.js';
import { icon } from '../../panels/controls.js';

const PLAY = 'M7 4v16l13-8z';

/** What lies over a paused game. All of it is the button that resumes. */
export const cover = (t: T, resume: () => void): TemplateResult =>
  html`<button type="button" class="cover" @click=${resume}>
    ${icon(PLAY)}<b>${t('paused')}</b> <span>${t('pressToResume')}</span>
  </button>`;

export const coverStyles: CSSResult = css`
  /* The clock pauses the game. It reaches past its line, to be large enough for a finger. */
  .status [role] {
    position: relative;
    margin: -0.9em -0.9em -0.3em;
    padding: 0.9em 0.9em 0.3em;
    cursor: pointer;
  }
  .status [role]::before {
    content: '';
    display: inline-block;
    width: 2px;
    height: 0.75em;
    margin-right: 0.4em;
    border-inline: 3px solid;
  }
  button.cover {
    position: absolute;
    inset: 0;
    z-index: 2;
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 0.3em;
    border: 0;
    border-radius: 0;
    color: #fff;
    background: #000a;
  }
  :host([paused]) :is(.win, .notice, .overlay) {
    visibility: hidden;
  }
  .cover .icon {
    width: 4em;
    fill: currentColor;
  }
  .cover b {
    font-size: 1.6em;
  }
`;
