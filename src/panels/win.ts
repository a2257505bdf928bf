import { css, type CSSResult, html, type TemplateResult } from 'lit';
import type { Score } from '../core/link.js';
import { markHelp, sayDeal, sayGame, sayScore } from '../locale/phrases.js';
import type { Key, T } from '../locale/translate.js';
import type { Game } from '../play/game.js';
import { caveats } from './caveats.js';
import { button } from './controls.js';
import { sheetStyles } from './styles/sheet.js';

export interface WinProps {
  readonly game: Game;
  readonly hasCoach: boolean;
  /** The length of the solver's win of the same deal, once it is known. */
  readonly solverCount?: number;
  readonly nextNumber?: number;
  readonly playNextNumber: () => unknown;
  readonly nextGame: () => unknown;
  readonly open: (name: 'review' | 'share') => unknown;
}

/** Fewer moves are better, and then less time. A link gives the time in whole seconds. */
function compare(t: T, own: Score, other: Score): string {
  const lead = other.moveCount - own.moveCount || Math.floor(other.elapsed / 1000) - Math.floor(own.elapsed / 1000);
  const score = markHelp(t, sayScore(t, other), other);
  return t(lead > 0 ? 'scoreBeaten' : lead < 0 ? 'scoreMissed' : 'scoreTied', { score });
}

const RECORDS = new Map<string, Key>([
  ['moves', 'recordMoves'],
  ['time', 'recordTime'],
]);

/** It takes the focus itself, not its first button, which the key that won the game might still press. */
export function winPanel(t: T, props: WinProps): TemplateResult {
  const { game, hasCoach, solverCount, nextNumber, open } = props;
  const { challenge, imported, records } = game.tally;
  // The solver's line is there from the start, so that no button moves under a finger when its count comes.
  const solverLine = solverCount ? t('solverCount', { n: solverCount }) : '\u00a0';
  return html`<div class="win sheet" part="dialog win" role="group" aria-labelledby="won" tabindex="-1">
    <h2 id="won">${t('won')}</h2>
    ${records ? html`<p class="record">${t(RECORDS.get(records) ?? 'recordBoth')}</p>` : ''}
    <p><b>${sayScore(t, game)}</b></p>
    ${hasCoach ? html`<p class="aside" .textContent=${solverLine}></p>` : ''}
    <p class="aside">${[sayGame(t, game.deal, game.tally), ...caveats(t, game.tally)].join(' · ')}</p>
    ${challenge && !imported ? html`<p class="aside">${compare(t, game, challenge)}</p>` : ''}
    <slot name="win"></slot>
    <div class="row">
      ${button(t('nextGame'), props.nextGame, 'main')}
      ${nextNumber ? button(sayDeal(t, nextNumber), props.playNextNumber) : ''}
      ${hasCoach ? button(t('review'), () => open('review')) : ''} ${button(t('share'), () => open('share'))}
    </div>
  </div>`;
}

/** It keeps to the board's foot or side, and leaves the rest to the celebration. */
const styles: CSSResult = css`
  .win.sheet {
    grid-area: board;
    inset: 0 0 var(--reserved, 0);
    gap: 0.1em;
    width: min(20em, 100% - 12px);
    max-height: calc(100% - 8px - var(--reserved, 0px));
    margin-bottom: 4px;
    padding: 0.6em;
    overflow: auto;
    text-align: center;
    animation: appear calc(var(--glide) * 3) ease-in;
  }
  .win h2 {
    font-size: 1.4em;
    color: var(--accent);
  }
  .record {
    align-self: center;
    padding: 0 0.7em;
    border-radius: 1em;
    font-size: 0.88em;
    color: #2b2000;
    background: #ffd766;
  }
  .win .row {
    gap: 0.3em;
    margin-top: 0.4em;
  }
  .win button {
    flex-basis: 45%;
    padding-inline: 0.2em;
    font-size: 0.92em;
    overflow-wrap: anywhere;
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
  @container game (aspect-ratio > 1.1) {
    .win.sheet {
      width: min(20em, 46%);
      margin: auto max(6px, 50% - 75cqh) auto auto;
    }
  }
`;

export const winStyles: readonly CSSResult[] = [sheetStyles, styles];
