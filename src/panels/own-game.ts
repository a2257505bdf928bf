import { html, type TemplateResult } from 'lit';
import { FreecellError, MAX_TEXT_LENGTH } from '../core/errors.js';
import { hasSecrets } from '../core/position.js';
import { formatPosition } from '../formats/board-writer.js';
import { formatGame, parseGame, variantIn, type GameText } from '../formats/game-text.js';
import { formatState } from '../formats/state.js';
import { sayFault } from '../locale/faults.js';
import { wording, type Key, type T, type Wording } from '../locale/translate.js';
import type { GameView } from '../play/game.js';
import type { Owner } from '../play/owner.js';
import type { GameDescription } from '../shell/description.js';
import type { Locks } from '../shell/locks.js';
import type { Playback } from '../shell/playback.js';
import { copy, copyOut, type Giver, type Outgoing } from './copy-out.js';
import type { InDialog, Panel } from './dialog.js';
import { complaint, form, variantChoice } from './fields.js';

interface Ports {
  readonly host: { readonly noHints: boolean };
  readonly owner: Pick<Owner, 'game' | 'assist' | 'grant' | 'adopt'>;
  readonly playback: Pick<Playback, 'start'>;
  readonly dialogs: InDialog;
  readonly locks: Locks;
}

/** Import and export. */
export function ownGamePanel(
  game: Pick<GameDescription, 'engine' | 'words'>,
  { host, owner, playback, locks, dialogs: { atTable, redraw } }: Ports,
): Panel {
  const { engine } = game;
  const open = atTable(({ played, score, origin, moves }: GameText) => {
    if (played) return owner.grant({ arrival: 'visit', link: formatState(engine, origin, moves), challenge: score });
    owner.adopt({ origin, moves });
    return playback.start(moves, false);
  });
  let outgoing: Outgoing | undefined;
  let problem: Wording | undefined;
  let example: string | undefined;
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
    example = undefined;
    try {
      const pasted = text.trim() ? parseGame(engine, text, owner.game.origin, chosen) : undefined;
      if (pasted && (!locks.variant || engine.variantOf(pasted.origin.start) === owner.game.variant))
        return open(pasted);
      problem = wording(pasted ? 'variantLocked' : 'nothingPasted');
    } catch (error) {
      if (!(error instanceof FreecellError)) throw error;
      problem = (t) => sayFault(t, error);
      example = error.example;
    }
    redraw();
  };
  /** A text that shows face-down cards is help: it counts as that, and `no-hints` leaves it out. */
  function giver(label: Key, text: () => string, reveals: boolean): Giver[] {
    const give = async (): Promise<void> => {
      if (reveals) owner.assist();
      outgoing = await copy(text());
      redraw();
    };
    return reveals && host.noHints ? [] : [[label, give]];
  }
  const givers = ({ position, origin, history }: GameView): Giver[] => [
    ...giver('copyBoard', () => formatPosition(engine, position), hasSecrets(position)),
    ...giver('copyMoves', () => formatGame(engine, origin, history.moves()), !origin.deal && hasSecrets(position)),
  ];
  const pasting = (t: T): TemplateResult =>
    form(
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
        ${
          example &&
          html`<p class="aside">${t('boardExample')}</p>
            <pre class="example">${example}</pre>`
        }
        <div class="row bottom">
          ${locks.variant ? '' : variantChoice(t, game, chosen ?? named, choose)}
          <button class="main" part="button">${t('open')}</button>
        </div>`,
    );
  const body = (t: T): TemplateResult =>
    html`${locks.deal ? html`<p>${t('dealLocked')}</p>` : pasting(t)}
    ${hasSecrets(owner.game.position) && !host.noHints ? html`<p class="aside">${t('boardReveals')}</p>` : ''}
    ${copyOut(t, givers(owner.game), outgoing)}`;
  return { title: wording('ownGame'), body };
}
