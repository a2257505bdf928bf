import { html, type TemplateResult } from 'lit';
import type { T } from '../locale/core.js';
import { PLAYBACK } from '../locale/playback.js';
import { iconButton } from './controls.js';

const PLAY = 'M7 4v16l13-8z';
const PAUSE = 'M8 5v14m8-14v14';
const STEP = 'M5 5v14l10-7zm14 0v14';

export interface Transport {
  readonly playing: boolean;
  readonly speed: number;
  readonly toggle: () => void;
  readonly step: () => void;
  readonly changeSpeed: () => void;
}

/** The buttons of a playback. */
export function transport(core: T, { playing, speed, toggle, step, changeSpeed }: Transport): TemplateResult {
  const t = core.with(PLAYBACK);
  const label = t('speed', { n: speed });
  return html`${iconButton(playing ? PAUSE : PLAY, t(playing ? 'pause' : 'playOn'), toggle)}
    ${iconButton(STEP, t('step'), step)}
    <button type="button" class="bare" part="button" aria-label=${label} title=${label} @click=${changeSpeed}>
      ${speed}×
    </button>`;
}
