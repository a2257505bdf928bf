import { html, type TemplateResult } from 'lit';

/** Stroked paths on a 24 × 24 grid. */
export const ICONS = {
  newGame: 'M7 3h10a2 2 0 0 1 2 2v14a2 2 0 0 1-2 2H7a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2m5 5.5v7M8.5 12h7',
  undo: 'M8 4 3 9l5 5M3 9h12a5.5 5.5 0 0 1 0 11h-4',
  redo: 'm16 4 5 5-5 5m5-5H9a5.5 5.5 0 0 0 0 11h4',
  hint: 'M9 17c0-3-3.5-3.5-3.5-8a6.5 6.3 0 0 1 13 0c0 4.5-3.5 5-3.5 8zm1 4h4',
  menu: 'M4 6h16M4 12h16M4 18h16',
  fullScreen: 'M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5',
  backToGame: 'M11 5l-7 7 7 7m-7-7h16',
  tryAgain: 'M4 4v5h5M4.5 9A8 8 0 1 1 4 13',
  next: 'm9 5 7 7-7 7',
  calendar: 'M4 6h16v14H4zm0 5h16M8 3v5m8-5v5',
  tick: 'm5 12 5 5 9-10',
  close: 'm6 6 12 12M18 6 6 18',
};

export const icon = (path: string): TemplateResult =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>`;

/** A page translator swaps text nodes for its own, so a text that changes is set on an element. */
export const text = (words: string): TemplateResult => html`<span .textContent=${words}></span>`;

export const button = (label: unknown, press: () => unknown, kind = ''): TemplateResult =>
  html`<button type="button" class=${kind} part="button" @click=${press}>
    ${typeof label === 'string' ? text(label) : label}
  </button>`;

export const iconButton = (path: string, label: string, press: () => unknown): TemplateResult =>
  html`<button type="button" class="bare" part="button" aria-label=${label} title=${label} @click=${press}>
    ${icon(path)}
  </button>`;
