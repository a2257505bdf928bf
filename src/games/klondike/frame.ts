import { fillFrame } from '../../element/frame-page.js';
import './index.js';

fillFrame('klondike-game');
