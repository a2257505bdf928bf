/* The first view of Solve a game: the board as it is entered, beside any screenshot that it was read from. */
import { html, type TemplateResult } from 'lit';
import { FreecellError } from '../core/errors.js';
import type { Draft, Drafting } from '../editor/draft.js';
import type { Editor } from '../editor/editor.js';
import type { Screenshot } from '../editor/screenshot.js';
import { UNSEEN_CARD } from '../formats/board-unseen.js';
import type { GameDescription } from '../games/description.js';
import { sayFault } from '../locale/faults.js';
import { signOf } from '../locale/moves.js';
import type { T } from '../locale/translate.js';
import type { May } from '../play/permissions.js';
import { button } from '../shell/controls.js';
import { complaint, variantChoice } from './fields.js';

export interface BoardParts {
  readonly game: GameDescription;
  readonly may: May;
  readonly drafting: Drafting;
  readonly editor: Editor;
  readonly screenshot?: Screenshot;
  readonly solve: () => unknown;
  readonly showText: () => unknown;
}

/** More missing or doubtful cards than this are not named. */
const MOST_NAMED = 8;

const prompt = (text: string): TemplateResult => html`<p class="aside" role="status" .textContent=${text}></p>`;

/** The way on from the board as it stands, or what it still lacks. */
function nextStep(t: T, { drafting, editor, solve }: BoardParts): TemplateResult {
  const { draft } = editor;
  if (editor.hasMark) return prompt(t('mendCard'));
  if (draft.awaited.length && draft.chosen === undefined) return prompt(t('whichCard', { n: draft.awaited[0] + 1 }));
  try {
    const { missing, named, position } = drafting.complete(draft);
    if (position) return button(t('solve'), solve, 'main');
    const found = drafting.dealLike(draft);
    if (found) return button(t('fillDeal', { n: found.deal }), () => editor.set(found.draft), 'main');
    if (drafting.extras[drafting.targetOf(draft) - drafting.columns] === 'stock')
      return prompt(t('stockLeft', { n: missing }));
    const text = named.map((card) => signOf(t, card)).join(' ');
    return prompt(text && missing <= MOST_NAMED ? t('missing-card', { text }) : t('cardsLeft', { n: missing }));
  } catch (error) {
    if (!(error instanceof FreecellError)) throw error;
    return complaint(sayFault(t, error));
  }
}

/** What the reading of a screenshot is doing, or asks the player to check. */
function sayReading(t: T, { doubtful = [] }: Draft, screenshot?: Screenshot): string {
  if (screenshot?.isReading) return t('readingPicture');
  const cards = doubtful.map((card) => signOf(t, card)).join(' ');
  if (cards) return doubtful.length <= MOST_NAMED ? t('checkDoubtful', { cards }) : t('manyDoubtful');
  return screenshot?.picture ? t('checkBoard') : '';
}

export function boardView(t: T, parts: BoardParts): TemplateResult {
  const { game, may, drafting, editor, screenshot, showText } = parts;
  const { draft } = editor;
  const isEmpty = draft.piles.flat().every((card) => card === UNSEEN_CARD);
  const picture = isEmpty ? undefined : screenshot?.picture;
  // A picture takes the pack's room, until a card is missing or the player chooses a pile to add to.
  const hasPack = !picture || draft.chosen !== undefined || !drafting.positionOf(draft);
  const step = isEmpty ? html`${screenshot?.chooser(t)}${button(t('fromText'), showText)}` : nextStep(t, parts);
  const clear = (variant: number): void => editor.set(drafting.fresh(variant));
  const addUnseen = (): void => editor.set(drafting.withCard(draft, UNSEEN_CARD));
  const help = html`${drafting.hasUnseen && may().otherVariant ? variantChoice(t, game, draft.variant, clear) : ''}
    <p class="aside">
      ${t(drafting.hasUnseen ? 'editorHelpUnseen' : 'editorHelp')} ${screenshot ? t('pictureHelp') : ''}
    </p>`;
  return html`<div class="entering ${hasPack ? 'with-pack' : 'checking'}">
    <div class="entered">
      ${screenshot?.problem ? complaint(screenshot.problem(t)) : ''}
      ${prompt(isEmpty && !screenshot?.isReading ? '' : sayReading(t, draft, screenshot))}
      <div class=${picture ? 'beside' : ''}>${picture && screenshot?.pictureView(t)}${editor.table(t, hasPack)}</div>
      ${isEmpty ? help : ''}
    </div>
    <div class="entry">
      <div class="row">
        ${step} ${drafting.hasUnseen ? button(t('addUnseen'), addUnseen, 'short') : ''}
        ${editor.canUndo ? button(t('undo'), () => editor.undo(), 'short') : ''}
        ${isEmpty ? '' : button(t('clearBoard'), () => clear(draft.variant), 'short')}
      </div>
      ${hasPack ? editor.pack(t) : ''}
    </div>
  </div>`;
}
