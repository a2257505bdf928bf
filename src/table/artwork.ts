import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { fromBase64 } from '../core/base64.js';
import { Lazy } from '../boot/lazy.js';
import { courtSymbols } from './court-symbols.js';
import { RANK_FONT } from './rank-font.js';
import { SUIT_SHAPES } from './suits.js';

let rankFont: FontFace | undefined;

/** The ranks have a font of their own, since a system's may be too tall for a covered card. A shadow root cannot hold one. */
function addRankFont(): void {
  const bytes = fromBase64(RANK_FONT);
  rankFont = new FontFace('Freecell Ranks', bytes, { weight: '700' });
  document.fonts.add(rankFont);
}

const courts = new Lazy(() => import('./courts.js'));

/** The drawings that the cards' faces refer to. The court figures follow the first card, which reads well without them. */
export class Artwork implements ReactiveController {
  readonly #host: ReactiveControllerHost;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
    host.addController(this);
  }

  hostConnected(): void {
    if (!rankFont) addRankFont();
    requestAnimationFrame(() => this.load());
  }

  /** A download that failed is tried again at the next call. */
  load(): void {
    courts.load().then(
      () => this.#host.requestUpdate(),
      () => undefined,
    );
  }

  render(): unknown[] {
    return [SUIT_SHAPES, courts.module && courtSymbols(courts.module.FIGURES)];
  }
}
