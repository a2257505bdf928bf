import { html, type TemplateResult } from 'lit';
import type { Position } from '../core/position.js';
import { type Answer, answerFor } from '../editor/answer.js';
import { type Draft, Drafting } from '../editor/draft.js';
import { Editor } from '../editor/editor.js';
import { takePasteAndDrop } from '../editor/incoming.js';
import { moveList } from '../editor/move-list.js';
import { Screenshot } from '../editor/screenshot.js';
import { editorStyles } from '../editor/styles.js';
import type { GameDescription } from '../games/description.js';
import { type T, wording, type Wording } from '../locale/translate.js';
import { button } from '../shell/controls.js';
import type { Panel, PanelPorts } from './dialog.js';
import { variantChoice } from './fields.js';
import { openPasted, pasteBoxFor } from './own-game.js';
import { boardView } from './solve-board.js';

type Ports = Pick<PanelPorts, 'host' | 'owner' | 'may' | 'advisor' | 'dialogs'>;

/** A board that the player has asked about. `ticked` counts the answer's moves that have been copied. */
interface Question {
  readonly position: Position;
  readonly work: AbortController;
  ticked: number;
  answer?: Answer;
}

/** Solves a board from any other app. The game in hand is not touched. */
export function solvePanel(game: GameDescription, ports: Ports): Panel | undefined {
  const { host, owner, may, advisor, dialogs } = ports;
  if (!may().solveAny) return undefined;
  const drafting = new Drafting(game.engine);
  const stored = owner.draft;
  const editor = new Editor(drafting, drafting.read(stored) ?? drafting.fresh(owner.game.variant), () => show());
  const box = pasteBoxFor(game, ports);
  const screenshot =
    game.screenshots &&
    new Screenshot(game.screenshots, {
      found: (position, doubtful) => editor.set({ ...drafting.of(position), doubtful }),
      redraw: dialogs.redraw,
    });
  const listening = new AbortController();
  let view: 'board' | 'text' | Question = 'board';

  /** The player is switching between apps, so the board and the ticks on its answer must outlast a reload. */
  function show(next: typeof view = 'board'): void {
    if (typeof view === 'object' && view !== next) view.work.abort();
    view = next;
    screenshot?.stop();
    owner.keepDraft({ ...editor.draft, ticked: typeof view === 'object' ? view.ticked : undefined });
    dialogs.redraw();
  }

  /** `deal` is the one that the board comes from, if that is known. */
  async function solve(ticked = 0, deal = drafting.dealLike(editor.draft)?.deal): Promise<void> {
    const position = drafting.positionOf(editor.draft);
    if (!position) return;
    const question: Question = { position, work: new AbortController(), ticked };
    const { signal } = question.work;
    if (deal) owner.noteHelpWith({ dealName: String(deal) });
    show(question);
    const fail = (text: Wording): unknown => (question.answer = { text });
    question.answer =
      (await advisor.ask((coach) => answerFor(coach, position, signal), signal, fail)) ?? question.answer;
    dialogs.redraw();
  }

  /** A board that did not come from the screenshot is not shown beside it. */
  function replaceBoard(draft: Draft): void {
    if (screenshot) screenshot.picture = undefined;
    editor.set(draft);
  }

  function answerView(t: T, question: Question): TemplateResult {
    const { position, ticked, answer: { text = wording('thinking'), moves = [] } = {} } = question;
    const played = (): void => {
      const next = drafting.after(position, moves);
      editor.set(next, next.awaited.at(0));
    };
    const another = (): void => replaceBoard(drafting.fresh(editor.draft.variant));
    const goesOn = moves.length && drafting.hasUnseen;
    const tick = (count: number): void => {
      question.ticked = count;
      show(question);
    };
    return html`<p role="status" .textContent=${text(t)}></p>
      ${moves.length ? moveList(t, game, { start: position, moves, ticked, tick }) : ''}
      <div class="row entry">
        ${goesOn ? button(t('havePlayed'), played, 'main') : button(t('anotherBoard'), another)}
        ${button(t('changeBoard'), () => show())}
      </div>`;
  }

  function textView(t: T): TemplateResult {
    const solveText = (): void => {
      const pasted = box.read(true);
      if (!pasted) return;
      replaceBoard(drafting.of(pasted.position));
      void solve(0, pasted.game?.origin.deal ?? undefined);
    };
    const play = (): void => {
      const pasted = box.read(false)?.game;
      if (pasted) openPasted(game, ports, pasted);
    };
    return html`${box.view(t)} ${may().otherVariant ? variantChoice(t, game, box.variant, box.choose) : ''}
      <div class="row entry">
        ${button(t('solve'), solveText, 'main')}${button(t('playHere'), play)}${button(t('backToCards'), () => show())}
      </div>`;
  }

  async function showText(): Promise<void> {
    show('text');
    await host.updateComplete;
    host.renderRoot.querySelector('textarea')?.focus();
  }

  const takeText = (text: string): void => {
    show('text');
    box.type(text);
  };
  const takeFile = (file: File): unknown => {
    show();
    return screenshot?.read(file);
  };
  takePasteAndDrop(host, { text: takeText, file: screenshot && takeFile }, listening.signal);
  if (typeof stored.ticked === 'number') void solve(stored.ticked);

  const parts = { game, may, drafting, editor, screenshot, solve: () => solve(), showText };
  return {
    title: wording('solveGame'),
    wide: true,
    classes: () =>
      typeof view === 'object' ? '' : view === 'board' && screenshot?.picture ? 'steady compares' : 'steady',
    styles: editorStyles,
    closed() {
      listening.abort();
      screenshot?.stop();
      if (typeof view === 'object') view.work.abort();
    },
    body: (t) => (view === 'board' ? boardView(t, parts) : view === 'text' ? textView(t) : answerView(t, view)),
  };
}
