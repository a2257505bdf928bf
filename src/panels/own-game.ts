/* Games as text, in and out. */
import { html, type TemplateResult } from 'lit';
import { hasSecrets } from '../core/position.js';
import { PasteBox } from '../editor/paste-box.js';
import { editorStyles } from '../editor/styles.js';
import { formatPosition } from '../formats/board-writer.js';
import { formatGame, type GameText } from '../formats/game-text.js';
import { formatState } from '../formats/state.js';
import type { GameDescription } from '../games/description.js';
import { type Key, type T, wording } from '../locale/translate.js';
import type { GameView } from '../play/game.js';
import { mayOpen } from '../play/permissions.js';
import { button } from '../shell/controls.js';
import { copy, copyOut, type CopyButton, type Outgoing } from './copy-out.js';
import type { Panel, PanelPorts } from './dialog.js';
import { variantChoice } from './fields.js';

type Ports = Pick<PanelPorts, 'owner' | 'may' | 'advisor' | 'dialogs'>;
type Game = Pick<GameDescription, 'engine' | 'words'>;

export const pasteBoxFor = ({ engine }: Game, { owner, may, dialogs }: Ports): PasteBox =>
  new PasteBox(engine, {
    origin: () => owner.game.origin,
    allows: (variant) => mayOpen(may(), owner.game.variant, variant),
    redraw: dialogs.redraw,
  });

/** Closes the dialog and puts a pasted game on the table. A solution is there to be stepped through. */
export function openPasted({ engine }: Game, { owner, advisor, dialogs }: Ports, pasted: GameText): void {
  const { played, challenge, daily, origin, moves } = pasted;
  dialogs.atTable(() => {
    if (played) return owner.show({ arrival: 'visit', link: formatState(engine, origin, moves), challenge, daily });
    owner.adopt({ origin, moves });
    return advisor.playback.start(moves, owner.signal);
  })();
}

export function copyGamePanel({ engine }: Game, { owner, may, dialogs }: Ports): Panel {
  let outgoing: Outgoing | undefined;
  /** A text that shows face-down cards is help: it counts as that, and `no-hints` leaves it out. */
  function copyButton(label: Key, text: () => string, reveals: boolean): CopyButton[] {
    const give = async (): Promise<void> => {
      if (reveals) owner.assist();
      outgoing = await copy(text());
      dialogs.redraw();
    };
    return reveals && !may().reveal ? [] : [[label, give]];
  }
  const buttons = ({ position, origin, history }: GameView): CopyButton[] => [
    ...copyButton('copyBoard', () => formatPosition(engine, position), hasSecrets(position)),
    ...copyButton('copyMoves', () => formatGame(engine, origin, history.moves()), !origin.deal && hasSecrets(position)),
  ];
  const body = (t: T): TemplateResult =>
    html`${hasSecrets(owner.game.position) && may().reveal ? html`<p class="aside">${t('boardReveals')}</p>` : ''}
    ${copyOut(t, buttons(owner.game), outgoing)}`;
  return { title: wording('copyGame'), body };
}

/** Pasting and copying with no solver, which is all that a site with `no-hints` offers. */
export function ownGamePanel(game: Game, ports: Ports): Panel {
  const { may } = ports;
  const box = pasteBoxFor(game, ports);
  const copying = copyGamePanel(game, ports);
  const open = (): void => {
    const pasted = box.read(false)?.game;
    if (pasted) openPasted(game, ports, pasted);
  };
  const pasting = (t: T): TemplateResult =>
    html`${box.view(t)}
      <div class="row bottom">
        ${may().otherVariant ? variantChoice(t, game, box.variant, box.choose) : ''}${button(t('open'), open, 'main')}
      </div>`;
  const body = (t: T): TemplateResult =>
    html`${may().otherDeal ? pasting(t) : html`<p>${t('dealLocked')}</p>`}${copying.body(t)}`;
  return { title: wording('ownGame'), styles: editorStyles, body };
}
