import { html, nothing, type TemplateResult } from 'lit';
import { formatTime } from '../locale/phrases.js';
import { type T, wording } from '../locale/translate.js';
import type { Totals } from '../storage/totals.js';
import { button } from './controls.js';
import type { Panel } from './dialog.js';
import { variantChoice, type Variants } from './fields.js';
import { preferenceStyles } from './styles/preferences.js';

export interface StatisticsProps {
  readonly variants: Variants;
  readonly variant: number;
  readonly totals: (variant: number) => Totals;
  readonly erase: (variant: number) => void;
  readonly redraw: () => void;
}

const NONE = '—';

function figures(t: T, { played, won, streak, bestStreak, bestTime, fewestMoves }: Totals): TemplateResult {
  const rows = [
    ['played', played],
    ['gamesWon', won],
    ['winRate', played ? `${Math.round((100 * won) / played)}%` : NONE],
    ['streak', streak],
    ['bestStreak', bestStreak],
    ['bestTime', bestTime ? formatTime(bestTime) : NONE],
    ['fewestMoves', fewestMoves || NONE],
  ] as const;
  return html`<dl class="figures">
    ${rows.map(
      ([key, value]) =>
        html`<div>
          <dt>${t(key)}</dt>
          <dd .textContent=${String(value)}></dd>
        </div>`,
    )}
  </dl>`;
}

export function statisticsPanel(props: StatisticsProps): Panel {
  let { variant } = props;
  /** Whether the player is being asked to confirm a reset. */
  let asking = false;
  const ask = (now: boolean): void => {
    asking = now;
    props.redraw();
  };
  const choose = (chosen: number): void => {
    variant = chosen;
    ask(false);
  };
  const erase = (): void => {
    props.erase(variant);
    ask(false);
  };
  // One button both asks and backs out, so a double press erases nothing and the focus stays where it is.
  const body = (t: T): TemplateResult =>
    html`${variantChoice(t, props.variants, variant, choose)} ${figures(t, props.totals(variant))}
      <p role="alert">${asking ? t('confirmReset') : nothing}</p>
      ${button(t(asking ? 'keep' : 'reset'), () => ask(!asking))} ${asking ? button(t('erase'), erase, 'grave') : ''}`;
  return { title: wording('statistics'), styles: preferenceStyles, body };
}
