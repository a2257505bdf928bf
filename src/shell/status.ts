import { html, noChange, type TemplateResult } from 'lit';
import type { MovesAndTime } from '../core/moves-and-time.js';
import { formatTime, markHelp, sayGame } from '../locale/phrases.js';
import type { T } from '../locale/translate.js';
import type { GameView } from '../play/game.js';
import type { Owner } from '../play/owner.js';

import type { Words } from '../games/description.js';

interface Status {
  readonly game: Pick<GameView, 'deal' | 'moveCount' | 'elapsed' | 'tally' | 'won'>;
  /** The game's own part of the status. It keeps its line even when empty, so that the board keeps its size. */
  readonly remark: string;
  readonly hasTimer: boolean;
  /** Keeps the digits as they are: new ones need a layout, which a drag must not wait for. */
  readonly dragging: boolean;
  /** The live verdict. */
  readonly badge: unknown;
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

/** It has the notices' room while there is no notice. */
export function scoreToBeat(t: T, score?: MovesAndTime): unknown {
  const text = score && markHelp(t, t('toBeat', { n: score.moveCount, time: formatTime(score.elapsed) }), score);
  return text && html`<p class="challenge" .textContent=${text}></p>`;
}

/** A text with its words and its numbers apart, so that only the words are cut short. */
function fact(text: string): TemplateResult {
  const parts = text
    .split(/(\d+)/)
    .map((part, index) => (index % 2 ? html`<b .textContent=${part}></b>` : html`<span .textContent=${part}></span>`));
  return html`<span class="fact">${parts}</span>`;
}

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
    <p>${fact(props.remark)} ${props.badge}</p>
    <p>
      ${fact(sayGame(t, deal, tally))} ${fact(t('moveCount', { n: moveCount }))}
      ${props.hasTimer ? clock(t, props) : ''}
    </p>
  </div>`;
}

/** The status line under an exercise. */
export const exerciseStatus = (lines: readonly string[]): TemplateResult =>
  html`<div class="status" part="status">${lines.map((line) => html`<p>${fact(line)}</p>`)}</div>`;
