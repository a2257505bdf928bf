import { html, noChange, type TemplateResult } from 'lit';
import type { MovesAndTime } from '../core/moves-and-time.js';
import { formatTime, markHelp, sayGame } from '../locale/phrases.js';
import type { T } from '../locale/translate.js';
import type { GameView } from '../play/game.js';
import type { Owner } from '../play/owner.js';
import { text } from './controls.js';
import type { Words } from '../games/description.js';

interface Status {
  readonly game: Pick<GameView, 'deal' | 'moveCount' | 'elapsed' | 'tally' | 'won'>;
  /** The game's own part of the status. It keeps its line even when empty, so that the board keeps its size. */
  readonly remark: string;
  readonly hasTimer: boolean;
  /** Keeps the digits as they are: new ones need a layout, which a drag must not wait for. */
  readonly dragging: boolean;
  /** The live verdict, and the way to the daily deal. */
  readonly badges: readonly unknown[];
  readonly pause?: () => unknown;
}

/** The score, if it is to show, and the game's own part of the status line. */
export function sayRemark(
  t: T,
  words: Words,
  { game: { position, score }, settings }: Pick<Owner, 'game' | 'settings'>,
): string {
  const points = settings.showScore && score !== undefined ? t('score', { n: score }) : '';
  return [points, words.sayStatus(t, position)].filter(Boolean).join(' · ');
}

const sayChallenge = (t: T, score: MovesAndTime): string =>
  markHelp(t, t('toBeat', { n: score.moveCount, time: formatTime(score.elapsed) }), score);

/** A key and the menu pause too, so the clock need not be a stop for the keyboard. */
const clock = (t: T, { game, dragging, pause }: Status): TemplateResult =>
  html`<span
    role="timer"
    class=${pause ? 'pauses' : ''}
    aria-label=${t('time')}
    .textContent=${dragging ? noChange : formatTime(game.elapsed)}
    @click=${pause}
  ></span>`;

export function status(t: T, props: Status): TemplateResult {
  const { deal, moveCount, tally } = props.game;
  return html`<div class="status" part="status">
    ${tally.challenge && html`<p>${text(sayChallenge(t, tally.challenge))}</p>`}
    <p>${text(props.remark || '\u00a0')} ${props.badges}</p>
    <p>
      ${text(sayGame(t, deal, tally))} ${text(t('moveCount', { n: moveCount }))}
      ${props.hasTimer ? clock(t, props) : ''}
    </p>
  </div>`;
}
