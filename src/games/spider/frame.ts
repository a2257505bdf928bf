import { fillFrame } from '../../element/frame-page.js';
import './index.js';

fillFrame('spider-game');
