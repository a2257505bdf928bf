import type { CSSResult } from 'lit';

/** Adds styles that came with a later download to an element's shadow root, each only once. */
export function adoptStyles({ shadowRoot }: Element, styles: readonly CSSResult[]): void {
  const adopted = shadowRoot?.adoptedStyleSheets ?? [];
  for (const { styleSheet } of styles) if (styleSheet && !adopted.includes(styleSheet)) adopted.push(styleSheet);
}
