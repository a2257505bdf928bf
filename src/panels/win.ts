import { html, type TemplateResult } from 'lit';
import type { Score } from '../core/link.js';
import { markHelp, sayDeal, sayGame, sayScore } from '../locale/phrases.js';
import type { Key, T } from '../locale/translate.js';
import type { Game } from '../play/game.js';
import { caveats } from './caveats.js';
import { button } from './controls.js';

export interface WinProps {
  readonly game: Game;
  readonly hasCoach: boolean;
  /** Only if it is to show. */
  readonly score?: number;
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
  const { game, hasCoach, score, solverCount, nextNumber, open } = props;
  const { challenge, imported, records } = game.tally;
  // The solver's line is there from the start, so that no button moves under a finger when its count comes.
  const solverLine = solverCount ? t('solverCount', { n: solverCount }) : '\u00a0';
  return html`<div class="win sheet" part="dialog win" role="group" aria-labelledby="won" tabindex="-1">
    <h2 id="won">${t('won')}</h2>
    ${records ? html`<p class="record">${t(RECORDS.get(records) ?? 'recordBoth')}</p>` : ''}
    <p><b>${sayScore(t, game)}</b></p>
    ${score === undefined ? '' : html`<p>${t('score', { n: score })}</p>`}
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
