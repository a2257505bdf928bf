import { css, type CSSResult, html, type TemplateResult } from 'lit';
import type { Score } from '../core/link.js';
import { markHelp, sayDeal, sayScore } from '../locale/phrases.js';
import type { T } from '../locale/translate.js';
import type { Game } from '../play/game.js';
import { caveats } from './caveats.js';
import { button } from './controls.js';
import { sheetStyles } from './styles/sheet.js';

export interface WinProps {
  readonly game: Game;
  readonly hasCoach: boolean;
  readonly nextGame: () => unknown;
  readonly open: (name: 'review' | 'share') => unknown;
}

/** Fewer moves are better, and then less time. A link gives the time in whole seconds. */
function compare(t: T, own: Score, other: Score): string {
  const lead = other.moveCount - own.moveCount || Math.floor(other.elapsed / 1000) - Math.floor(own.elapsed / 1000);
  const score = markHelp(t, sayScore(t, other), other);
  return t(lead > 0 ? 'scoreBeaten' : lead < 0 ? 'scoreMissed' : 'scoreTied', { score });
}

/** It takes the focus itself, not its first button, which the key that won the game might still press. */
export const winPanel = (t: T, { game, hasCoach, nextGame, open }: WinProps): TemplateResult =>
  html`<div class="win sheet" part="dialog win" role="group" aria-labelledby="won" tabindex="-1">
    <h2 id="won">${t('won')}</h2>
    <p>${sayScore(t, game)}</p>
    <p class="aside">${[sayDeal(t, game.deal), ...caveats(t, game.tally)].join(' · ')}</p>
    ${game.tally.challenge && !game.tally.imported ? html`<p>${compare(t, game, game.tally.challenge)}</p>` : ''}
    <slot name="win"></slot>
    <div class="row">
      ${button(t('nextGame'), nextGame, 'main')} ${hasCoach ? button(t('review'), () => open('review')) : ''}
      ${button(t('share'), () => open('share'))}
    </div>
  </div>`;

const styles: CSSResult = css`
  .win.sheet {
    grid-area: board;
    gap: 0.3em;
    width: min(18em, 100% - 16px);
    padding: 1em;
    overflow: auto;
    text-align: center;
    animation: appear calc(var(--glide) * 3) ease-in;
  }
  .win h2 {
    font-size: 1.7em;
    color: var(--accent);
  }
  .win .row {
    margin-top: 0.5em;
  }
  .win .main {
    flex-basis: 100%;
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
  /* On a phone held upright it is under the thumb, and leaves the celebration in sight. */
  @container game (aspect-ratio < 0.7) {
    .win.sheet {
      margin-bottom: 4px;
    }
  }
`;

export const winStyles: readonly CSSResult[] = [sheetStyles, styles];
