import { html, type TemplateResult } from 'lit';
import { FreecellError, MAX_TEXT_LENGTH } from '../core/errors.js';
import type { Formats, GameText } from '../core/formats.js';
import { type T, wording, type Wording } from '../locale/translate.js';
import type { Game } from '../play/game.js';
import type { Panel } from './dialog.js';
import { complaint, form, variantChoice, type Variants } from './fields.js';
import { copy, type Offer, type Outgoing, outlet } from './outlet.js';

export interface OwnGameProps {
  readonly variants: Variants;
  readonly formats: Formats;
  readonly game: () => Game;
  readonly sayFault: (t: T, error: FreecellError) => string;
  readonly caveat?: Wording;
  readonly open: (game: GameText) => void;
  readonly redraw: () => void;
}

/** Import and export. */
export function ownGamePanel({ variants, formats, game, sayFault, caveat, open, redraw }: OwnGameProps): Panel {
  let outgoing: Outgoing | undefined;
  let problem: Wording | undefined;
  /** The variant that the text is for, and the player's choice of another. */
  let named = formats.variantIn('', game().origin);
  let chosen: number | undefined;
  const typed = ({ target }: Event): void => {
    const text = (target as HTMLTextAreaElement).value;
    const now = text.length > MAX_TEXT_LENGTH ? named : formats.variantIn(text, game().origin);
    if (now !== named) chosen = undefined;
    named = now;
    redraw();
  };
  const choose = (variant: number): void => {
    chosen = variant;
    redraw();
  };
  const read = (text: string): void => {
    try {
      if (text.trim()) return open(formats.parseGame(text, game().origin, chosen));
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
    ['copyBoard', copying(({ position }) => formats.formatPosition(position))],
    ['copyMoves', copying(({ origin, history }) => formats.formatGame(origin, history.moves()))],
  ];
  const body = (t: T): TemplateResult =>
    html`${form(
      'stack',
      (field) => read(field('game')),
      html`<label class="field">
          ${t('incoming')}
          <textarea
            name="game"
            rows="5"
            spellcheck="false"
            autocapitalize="off"
            aria-describedby="complaint"
            aria-invalid=${problem ? 'true' : 'false'}
            @input=${typed}
          ></textarea>
        </label>
        ${complaint(problem?.(t))}
        <div class="row bottom">
          ${variantChoice(t, variants, chosen ?? named, choose)}
          <button class="main" part="button">${t('open')}</button>
        </div>`,
    )}
    ${caveat && html`<p class="aside">${caveat(t)}</p>`} ${outlet(t, offers, outgoing)}`;
  return { title: wording('ownGame'), body };
}
