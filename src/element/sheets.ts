import type { CSSResult } from 'lit';

/** Gives an element the styles that came with a later download. */
export function adopt(host: Element, styles: readonly CSSResult[]): void {
  const sheets = host.shadowRoot?.adoptedStyleSheets ?? [];
  for (const { styleSheet } of styles) if (styleSheet && !sheets.includes(styleSheet)) sheets.push(styleSheet);
}
