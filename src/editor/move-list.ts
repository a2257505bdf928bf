import { html, type TemplateResult } from 'lit';
import type { Step } from '../core/engine.js';
import { History } from '../core/history.js';
import { isColumn, isFoundation, type Move, type Position, STOCK, usesStock, WASTE } from '../core/position.js';
import type { GameDescription } from '../games/description.js';
import { signOf } from '../locale/moves.js';
import { type T, wording } from '../locale/translate.js';

interface Listed {
  readonly start: Position;
  readonly moves: readonly Move[];
  /** How many moves the player has ticked off. A tick stands for all the moves before it too. */
  readonly ticked: number;
  readonly tick: (count: number) => void;
}

const sayPile = (t: T, pile: string): string =>
  isColumn(pile)
    ? t('column', { n: pile })
    : wording<string>(pile === WASTE ? 'waste' : isFoundation(pile) ? 'placeHome' : 'placeCell')(t);

/**
 * Moves as a list to copy by hand. Another app may not send cards to the foundations as we do, so those are listed too.
 * Draws that follow one another are one row.
 */
export function moveList(
  t: T,
  { engine, words }: Pick<GameDescription, 'engine' | 'words'>,
  { start, moves, ticked, tick }: Listed,
): TemplateResult {
  const history = new History(engine, start, moves);
  const signs = (cards: Step['cards'], between: string): string => cards.map((card) => signOf(t, card)).join(between);
  const isDraw = (index: number): boolean => moves[index]?.from === STOCK;
  function say({ move, cards, auto }: Step, index: number): unknown {
    if (usesStock(move)) {
      let times = 1;
      while (isDraw(index) && isDraw(index + times)) times++;
      const shown = move.from === STOCK ? history.positionAt(index + times).waste?.at(-1) : undefined;
      return html`${words.sayMove(t, history.positionAt(index), move)} ${times > 1 ? html`<b>×${times}</b>` : ''}
      ${shown ? html`<small>${sayPile(t, WASTE)}: ${signOf(t, shown)}</small>` : ''}`;
    }
    return html`<b>${signs([cards[0], ...cards.slice(1).slice(-1)], '…')}</b> ${sayPile(t, move.from)} →
      ${sayPile(t, move.to)}
      ${auto.length && start.cells ? html`<small>${t('sentHome', { cards: signs(auto, ' ') })}</small>` : ''}`;
  }
  return html`<ol class="answer">
    ${history.steps.map((step, index) =>
      isDraw(index) && isDraw(index - 1)
        ? ''
        : html`<li>
            <label
              ><input
                type="checkbox"
                .checked=${index < ticked}
                @change=${() => tick(index < ticked ? index : index + 1)}
              /><span>${say(step, index)}</span></label
            >
          </li>`,
    )}
  </ol>`;
}
