import type { CSSResult } from 'lit';
import { hintStyles } from '../hint-overlay.js';
import type { Layout } from '../layout.js';
import { backStyles } from './back.js';
import { tableStyles } from './board.js';
import { cursorStyles } from './cursor.js';
import { largePrintStyles } from './large-print.js';

/** The style sheets of any table. A game's layout adds its own after the cards'. */
export const tableSheets = ({ styles }: Layout): CSSResult[] => [
  tableStyles,
  backStyles,
  ...styles,
  cursorStyles,
  largePrintStyles,
  hintStyles,
];
