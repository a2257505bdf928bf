import { css, type CSSResult } from 'lit';

/** The host's size, the reset against the page's styles, and the colours. */
export const theme: CSSResult = css`
  :host {
    display: block;
    position: relative;
    width: 100%;
  }
  :host([hidden]) {
    display: none;
  }
  /* Gives the host a width in a box that shrinks to fit. It yields to any narrower one. */
  .span {
    display: grid;
    grid-template-columns: minmax(0, 840px);
  }
  /* Gives the host its height, unless the site gives one. */
  .strut {
    container-type: inline-size;
    max-height: 100%;
    overflow: hidden;
    --margin: 16px;
  }
  .strut.in-dialog {
    --margin: 80px;
  }
  .strut::before {
    content: '';
    display: block;
    height: clamp(280px, 100svh - var(--margin), 60cqw + 700px);
  }
  .game {
    all: initial;
    visibility: inherit;
    pointer-events: inherit;
    direction: ltr;
    position: absolute;
    inset: 0;
    container: game / size;
    contain: strict;
    border-radius: var(--freecell-radius, 12px);
    font: medium / 1.35 var(--freecell-font, system-ui, sans-serif);
    color: var(--text);
    background: var(--felt) var(--lamp);
    -webkit-tap-highlight-color: transparent;
    color-scheme: light;
    --table: var(--freecell-table, #23694f);
    --paper: var(--freecell-card, #fffdf8);
    --surface: var(--freecell-surface, #f8f6f0);
    --text: var(--freecell-text, #1d2723);
    --accent: var(--freecell-accent, #1b6549);
    --on-accent: var(--freecell-accent-text, #fff);
    --warning: #a82318;
    --chalk: var(--freecell-table-text, #fff);
    --mark: var(--freecell-highlight, #ffc93c);
    --red: var(--freecell-red, #c21f30);
    --black: var(--freecell-black, #1c2230);
    --line: color-mix(in srgb, var(--text) 16%, transparent);
    --wash: color-mix(in srgb, var(--text) 7%, transparent);
    --glide: var(--freecell-duration, 200ms);
    --lamp: radial-gradient(120% 90% at 50% 15%, #ffffff14, #0000001f);
  }
  /* The player's table, on the game and on its swatch. A choice outranks the site's colours and art. */
  [data-table] {
    --felt: var(--table);
  }
  [data-table='blue'] {
    --felt: #234a7c;
  }
  [data-table='wine'] {
    --felt: #66232f;
  }
  [data-table='slate'] {
    --felt: #363c45;
  }
  .game:not([data-table='usual']) {
    --chalk: #fff;
    background: var(--felt) var(--lamp) !important;
  }
  /* Written out twice: light-dark() is too new, and a shared fragment cannot be minified. */
  .game[data-theme='dark'] {
    color-scheme: dark;
    --table: var(--freecell-table, #16302b);
    --paper: var(--freecell-card, #ece8df);
    --surface: var(--freecell-surface, #1b2422);
    --text: var(--freecell-text, #e9efec);
    --accent: var(--freecell-accent, #7fd6ae);
    --on-accent: var(--freecell-accent-text, #0c1f18);
    --warning: #ffa79c;
  }
  @media (prefers-color-scheme: dark) {
    .game[data-theme='system'] {
      color-scheme: dark;
      --table: var(--freecell-table, #16302b);
      --paper: var(--freecell-card, #ece8df);
      --surface: var(--freecell-surface, #1b2422);
      --text: var(--freecell-text, #e9efec);
      --accent: var(--freecell-accent, #7fd6ae);
      --on-accent: var(--freecell-accent-text, #0c1f18);
      --warning: #ffa79c;
    }
  }
  .game[data-motion='off'] {
    --glide: 0s;
  }
  @media (prefers-reduced-motion) {
    .game[data-motion='system'] {
      --glide: 0s;
    }
  }
  :host(:fullscreen) .game {
    border-radius: 0;
  }
  * {
    box-sizing: border-box;
    margin: 0;
  }
  .artwork,
  .spoken {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }
`;
