import { html, type TemplateResult } from 'lit';
import { FreecellError } from '../core/errors.js';
import type { Formats, GameText } from '../core/formats.js';
import type { Rules } from '../core/rules.js';
import { type T, wording, type Wording } from '../locale/translate.js';
import type { Game } from '../play/game.js';
import type { Panel } from './dialog.js';
import { complaint, onSubmit } from './fields.js';
import { copy, type Offer, type Outgoing, outlet } from './outlet.js';

export interface OwnGameProps {
  readonly rules: Pick<Rules, 'formatBoard'>;
  readonly formats: Formats;
  readonly game: () => Game;
  readonly sayFault: (t: T, error: FreecellError) => string;
  readonly open: (game: GameText) => void;
  readonly redraw: () => void;
}

/** Import and export. */
export function ownGamePanel({ rules, formats, game, sayFault, open, redraw }: OwnGameProps): Panel {
  let outgoing: Outgoing | undefined;
  let problem: Wording | undefined;
  const read = (text: string): void => {
    try {
      if (text.trim()) return open(formats.parseGame(text, game().origin));
      problem = wording('nothingPasted');
    } catch (error) {
      if (!(error instanceof FreecellError)) throw error;
      problem = (t) => sayFault(t, error);
    }
    redraw();
  };
  const copying = (text: (game: Game) => string) => async (): Promise<void> => {
    outgoing = await copy(text(game()));
    redraw();
  };
  const offers: Offer[] = [
    ['copyBoard', copying(({ position }) => rules.formatBoard(position))],
    ['copyMoves', copying(({ origin, history }) => formats.formatGame(origin, history.moves()))],
  ];
  const body = (t: T): TemplateResult =>
    html`<form class="stack" @submit=${onSubmit((field) => read(field('game')))}>
        <label class="field">
          ${t('incoming')}
          <textarea
            name="game"
            rows="6"
            spellcheck="false"
            autocapitalize="off"
            aria-describedby="complaint"
            aria-invalid=${problem ? 'true' : 'false'}
          ></textarea>
        </label>
        ${complaint(problem?.(t))}
        <button class="main" part="button">${t('open')}</button>
      </form>
      ${outlet(t, offers, outgoing)}`;
  return { title: wording('ownGame'), body };
}
