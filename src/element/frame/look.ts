import type { CSSResultGroup } from 'lit';
import { controls } from '../../panels/styles/controls.js';
import { tableStyles } from '../../table/styles.js';
import { frame } from './styles.js';
import { theme } from './theme.js';

export { ARTWORK } from '../../table/artwork.js';

/** The styles of the first download. */
export const STYLES: CSSResultGroup = [theme, controls, tableStyles, frame];
