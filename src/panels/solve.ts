import { html, type TemplateResult } from 'lit';
import type { Coach } from '../coach/coach.js';
import type { Card } from '../core/cards.js';
import { FreecellError } from '../core/errors.js';
import { memoizeLast } from '../core/memoize.js';
import type { Move, Position } from '../core/position.js';
import { moveList } from '../editor/answer.js';
import { type Draft, Drafting } from '../editor/draft.js';
import { Editor } from '../editor/editor.js';
import { editorStyles } from '../editor/styles.js';
import { UNSEEN_CARD } from '../formats/board-unseen.js';
import type { GameDescription } from '../games/description.js';
import { sayFault } from '../locale/faults.js';
import { signOf } from '../locale/moves.js';
import { type T, wording, type Wording } from '../locale/translate.js';
import { button } from '../shell/controls.js';
import type { Panel, PanelPorts } from './dialog.js';
import { complaint, variantChoice } from './fields.js';

type Ports = Pick<PanelPorts, 'owner' | 'may' | 'advisor' | 'dialogs'>;

interface Answer {
  readonly text: Wording;
  readonly moves?: readonly Move[];
}

/** More missing cards than this are only counted. */
const MISSING_NAMED = 8;

const prompt = (text: string): TemplateResult => html`<p class="aside" role="status" .textContent=${text}></p>`;

/** A verdict with its win where every card is known, and otherwise the fair player's next moves. */
async function answerFor(coach: Coach, position: Position, signal: AbortSignal): Promise<Answer> {
  if (position.hidden) {
    const moves = await coach.fairLine(position, { signal });
    return { text: wording(moves.length ? 'playThese' : 'noFairMove'), moves };
  }
  const solution = await coach.solve(position, { signal });
  if (solution.status === 'solved') return { text: wording('winnable'), moves: solution.moves };
  return { text: wording(solution.status === 'unsolvable' ? 'lost' : 'notSure') };
}

/** Solves a board from any other app. The game in hand is not touched. */
export function solvePanel(game: GameDescription, { owner, may, advisor, dialogs }: Ports): Panel | undefined {
  if (!may().solveAny) return undefined;
  const { engine } = game;
  const drafting = new Drafting(engine);
  /** Present from the press of Solve until the player goes back to the board. */
  let asked: { readonly position: Position; readonly work: AbortController; answer?: Answer } | undefined;
  const editor = new Editor(drafting, drafting.read(owner.draft) ?? drafting.fresh(owner.game.variant), (draft) => {
    owner.keepDraft(draft);
    dialogs.redraw();
  });
  const dealWith = memoizeLast((...row: (Card | undefined)[]) => drafting.dealWith(row));

  /** A deal is offered for as long as every card that is entered lies as in it. */
  function dealLike({ piles, variant }: Draft): { deal: number; draft: Draft } | undefined {
    const deal = dealWith(...piles.slice(0, drafting.columns).map((cards) => cards.at(0)));
    const dealt = deal ? [...engine.deal(deal, variant).columns, []] : [];
    const fits = piles.every((cards, pile) => cards.every((card, depth) => dealt[pile]?.[depth] === card));
    return deal && fits ? { deal, draft: { variant, piles: dealt, awaited: [] } } : undefined;
  }

  async function solve(position: Position): Promise<void> {
    const question: typeof asked = (asked = { position, work: new AbortController() });
    const { signal } = question.work;
    const deal = dealLike(editor.draft)?.deal;
    if (deal) owner.noteHelpWith({ dealName: String(deal) });
    dialogs.redraw();
    const fail = (text: Wording): unknown => (question.answer = { text });
    question.answer =
      (await advisor.ask((coach) => answerFor(coach, position, signal), signal, fail)) ?? question.answer;
    dialogs.redraw();
  }

  function showBoard(draft?: Draft): void {
    asked?.work.abort();
    asked = undefined;
    if (draft) editor.set(draft);
    dialogs.redraw();
  }

  function answerView(t: T, { position, answer }: NonNullable<typeof asked>): TemplateResult {
    const { text = wording('thinking'), moves = [] } = answer ?? {};
    const played = (): void => showBoard(drafting.after(editor.draft, position, moves));
    return html`<p role="status" .textContent=${text(t)}></p>
      ${moves.length ? moveList(t, game, position, moves) : ''}
      <div class="row">
        ${moves.length && drafting.hasUnseen ? button(t('havePlayed'), played, 'main') : ''}${button(t('changeBoard'), () => showBoard())}
      </div>`;
  }

  /** The way on from the board as it stands, or what it still lacks. */
  function nextStep(t: T, draft: Draft): TemplateResult {
    if (editor.hasMark) return prompt(t('mendCard'));
    if (draft.awaited.length && draft.chosen === undefined) return prompt(t('whichCard', { n: draft.awaited[0] + 1 }));
    try {
      const { missing, named, position } = drafting.complete(draft);
      const found = position ? undefined : dealLike(draft);
      if (found) return button(t('fillDeal', { n: found.deal }), () => editor.set(found.draft), 'main');
      if (position) return button(t('solve'), () => solve(position), 'main');
      const text = named.map((card) => signOf(t, card)).join(' ');
      const lack = text && missing <= MISSING_NAMED ? t('missing-card', { text }) : t('cardsLeft', { n: missing });
      return prompt(lack);
    } catch (error) {
      if (!(error instanceof FreecellError)) throw error;
      return complaint(sayFault(t, error));
    }
  }

  function boardView(t: T): TemplateResult {
    const { draft } = editor;
    const isEmpty = draft.piles.flat().every((card) => card === UNSEEN_CARD);
    const choose = (variant: number): void => editor.set(drafting.fresh(variant));
    const addUnseen = (): void => editor.set(drafting.withCard(draft, UNSEEN_CARD));
    const start = html`<p class="aside">${t(drafting.hasUnseen ? 'editorHelpUnseen' : 'editorHelp')}</p>
      ${drafting.hasUnseen && may().otherVariant ? variantChoice(t, game, draft.variant, choose) : ''}`;
    return html`${editor.table(t)} ${isEmpty ? start : ''}
      <div class="entry">
        <div class="row">
          ${isEmpty ? button(t('ownGame'), () => dialogs.open('ownGame')) : nextStep(t, draft)}
          ${drafting.hasUnseen ? button(t('addUnseen'), addUnseen, 'short') : ''}
          ${editor.canUndo ? button(t('undo'), () => editor.undo(), 'short') : ''}
          ${isEmpty ? '' : button(t('clearBoard'), () => choose(draft.variant), 'short')}
        </div>
        ${editor.pack(t)}
      </div>`;
  }

  return {
    title: wording('solveGame'),
    wide: true,
    get steady(): boolean {
      return !asked;
    },
    styles: editorStyles,
    closed: () => asked?.work.abort(),
    body: (t) => (asked ? answerView(t, asked) : boardView(t)),
  };
}
