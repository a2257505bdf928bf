import { html, type TemplateResult } from 'lit';

/** The suits that every card face refers to, centred on the origin and 20 units tall. */
export const SUIT_SHAPES: TemplateResult = html`<svg class="artwork" aria-hidden="true">
  <defs>
    <path
      id="S"
      d="M0-10C3-5.5 9-2.5 9 2.5c0 4.5-5.5 6-8 2.3Q1.3 8.3 3.6 10h-7.2Q-1.3 8.3-1 4.8C-3.5 8.5-9 7-9 2.5-9-2.5-3-5.5 0-10"
    />
    <path id="H" d="M0 10C-3 5.5-9.6 1-9.6-4.3c0-6.2 8-7.2 9.6-1.2 1.6-6 9.6-5 9.6 1.2C9.6 1 3 5.5 0 10" />
    <path id="D" d="M0-10.5Q3.5-4.5 8.4 0 3.5 4.5 0 10.5-3.5 4.5-8.4 0-3.5-4.5 0-10.5" />
    <path
      id="C"
      d="M-2.6-1.7a4.6 4.6 0 1 1 5.2 0A4.6 4.6 0 1 1 1 4q.2 4.2 2.6 6h-7.2Q-1.2 8.2-1 4a4.6 4.6 0 1 1-1.6-5.7"
    />
  </defs>
</svg>`;
