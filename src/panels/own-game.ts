import { html, type TemplateResult } from 'lit';
import { FreecellError, MAX_TEXT_LENGTH } from '../core/errors.js';
import { hasSecrets } from '../core/position.js';
import { formatPosition } from '../formats/board-writer.js';
import { formatGame, parseGame, variantIn, type GameText } from '../formats/game-text.js';
import { formatState } from '../formats/state.js';
import { sayFault } from '../locale/faults.js';
import { wording, type Key, type T, type Wording } from '../locale/translate.js';
import type { GameView } from '../play/game.js';
import type { GameDescription } from '../games/description.js';
import { copy, copyOut, type CopyButton, type Outgoing } from './copy-out.js';
import type { Panel, PanelPorts } from './dialog.js';
import { complaint, form, variantChoice } from './fields.js';

type Ports = Pick<PanelPorts, 'owner' | 'may' | 'advisor' | 'dialogs'>;

/** Import and export. */
export function ownGamePanel(
  game: Pick<GameDescription, 'engine' | 'words'>,
  { owner, may, advisor, dialogs: { atTable, redraw } }: Ports,
): Panel {
  const { engine } = game;
  const open = atTable(({ played, challenge, daily, origin, moves }: GameText) => {
    if (played) return owner.show({ arrival: 'visit', link: formatState(engine, origin, moves), challenge, daily });
    owner.adopt({ origin, moves });
    return advisor.playback.start(moves);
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
      if (pasted && (may().otherVariant || engine.variantOf(pasted.origin.start) === owner.game.variant))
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
  function copyButton(label: Key, text: () => string, reveals: boolean): CopyButton[] {
    const give = async (): Promise<void> => {
      if (reveals) owner.assist();
      outgoing = await copy(text());
      redraw();
    };
    return reveals && !may().reveal ? [] : [[label, give]];
  }
  const buttons = ({ position, origin, history }: GameView): CopyButton[] => [
    ...copyButton('copyBoard', () => formatPosition(engine, position), hasSecrets(position)),
    ...copyButton('copyMoves', () => formatGame(engine, origin, history.moves()), !origin.deal && hasSecrets(position)),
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
          ${may().otherVariant ? variantChoice(t, game, chosen ?? named, choose) : ''}
          <button class="main" part="button">${t('open')}</button>
        </div>`,
    );
  const body = (t: T): TemplateResult =>
    html`${may().otherDeal ? pasting(t) : html`<p>${t('dealLocked')}</p>`}
    ${hasSecrets(owner.game.position) && may().reveal ? html`<p class="aside">${t('boardReveals')}</p>` : ''}
    ${copyOut(t, buttons(owner.game), outgoing)}`;
  return { title: wording('ownGame'), body };
}
