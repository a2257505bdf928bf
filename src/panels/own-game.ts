import { html, type TemplateResult } from 'lit';
import { FreecellError, MAX_TEXT_LENGTH } from '../core/errors.js';
import { formatPosition } from '../formats/board-writer.js';
import { formatGame, type GameText, parseGame, variantIn } from '../formats/game-text.js';
import { formatState } from '../formats/state.js';
import { sayFault } from '../locale/faults.js';
import { type T, type Wording, wording } from '../locale/translate.js';
import type { GameView } from '../play/game.js';
import type { Owner } from '../play/owner.js';
import type { GameDescription } from '../shell/description.js';
import type { Playback } from '../shell/playback.js';
import { copy, copyOut, type Giver, type Outgoing } from './copy-out.js';
import type { InDialog, Panel } from './dialog.js';
import { complaint, form, variantChoice } from './fields.js';

interface Ports {
  readonly owner: Pick<Owner, 'game' | 'grant' | 'adopt'>;
  readonly playback: Pick<Playback, 'start'>;
  readonly dialogs: InDialog;
}

/** Import and export. */
export function ownGamePanel(
  game: Pick<GameDescription, 'engine' | 'words'>,
  { owner, playback, dialogs: { atTable, redraw } }: Ports,
): Panel {
  const { engine } = game;
  const open = atTable(({ played, score, origin, moves }: GameText) => {
    if (played) return owner.grant({ arrival: 'visit', link: formatState(engine, origin, moves), challenge: score });
    owner.adopt({ origin, moves });
    return playback.start(moves, false);
  });
  let outgoing: Outgoing | undefined;
  let problem: Wording | undefined;
  /** The variant that the text is for, and the player's choice of another. */
  let named = variantIn(engine, '', owner.game.origin);
  let chosen: number | undefined;
  const typed = ({ target }: Event): void => {
    const text = (target as HTMLTextAreaElement).value;
    const now = text.length > MAX_TEXT_LENGTH ? named : variantIn(engine, text, owner.game.origin);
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
      if (text.trim()) return open(parseGame(engine, text, owner.game.origin, chosen));
      problem = wording('nothingPasted');
    } catch (error) {
      if (!(error instanceof FreecellError)) throw error;
      problem = (t) => sayFault(t, error);
    }
    redraw();
  };
  const copying = (text: (inHand: GameView) => string) => async (): Promise<void> => {
    outgoing = await copy(text(owner.game));
    redraw();
  };
  const givers: Giver[] = [
    ['copyBoard', copying(({ position }) => formatPosition(engine, position))],
    ['copyMoves', copying(({ origin, history }) => formatGame(engine, origin, history.moves()))],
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
          ${variantChoice(t, game, chosen ?? named, choose)}
          <button class="main" part="button">${t('open')}</button>
        </div>`,
    )}
    ${owner.game.position.hidden && html`<p class="aside">${t('boardReveals')}</p>`} ${copyOut(t, givers, outgoing)}`;
  return { title: wording('ownGame'), body };
}
