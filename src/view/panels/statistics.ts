import { html, nothing, type TemplateResult } from 'lit';
import type { DialogT } from '../../locale/dialogs.js';
import { formatTime } from '../../locale/translate.js';
import type { Statistics } from '../../storage/statistics.js';
import { button } from '../controls.js';
import { choice } from '../fields.js';
import { CELL_CHOICES } from './new-game.js';

export interface StatisticsProps {
  readonly cells: number;
  readonly statistics: Statistics;
  /** Whether the player is being asked to confirm a reset. */
  readonly asking: boolean;
  readonly choose: (cells: number) => void;
  readonly ask: (asking: boolean) => void;
  readonly reset: () => void;
}

const NONE = '—';

export function statisticsSheet(t: DialogT, props: StatisticsProps): TemplateResult {
  const { asking } = props;
  const { played, won, streak, bestStreak, bestTime, fewestMoves } = props.statistics;
  const figures = [
    ['played', played],
    ['gamesWon', won],
    ['winRate', played ? `${Math.round((100 * won) / played)}%` : NONE],
    ['streak', streak],
    ['bestStreak', bestStreak],
    ['bestTime', bestTime ? formatTime(bestTime) : NONE],
    ['fewestMoves', fewestMoves || NONE],
  ] as const;
  // One button both asks and backs out, so a double press erases nothing and the focus stays where it is.
  return html`${choice(t('cellCount'), CELL_CHOICES, props.cells, props.choose)}
    <dl class="figures">
      ${figures.map(
        ([key, value]) =>
          html`<div>
            <dt>${t(key)}</dt>
            <dd>${value}</dd>
          </div>`,
      )}
    </dl>
    <p role="alert">${asking ? t('confirmReset') : nothing}</p>
    ${button(t(asking ? 'keep' : 'reset'), () => props.ask(!asking))}
    ${asking ? button(t('erase'), props.reset, 'grave') : ''}`;
}
