import {
  type CSSResultGroup,
  LitElement,
  type PropertyDeclarations,
  type PropertyValues,
  type TemplateResult,
} from 'lit';
import { formatBoard } from '../games/freecell/engine/board-print.js';
import type { Move, Position } from '../games/freecell/engine/position.js';
import type { Messages } from '../locale/translate.js';
import type { Solution, SolveOptions } from '../games/freecell/solver/index.js';
import { controls } from '../view/styles/controls.js';
import { frame } from '../view/styles/frame.js';
import { table } from '../view/styles/table.js';
import { theme } from '../view/styles/theme.js';
import type { DialogName } from './panels.js';
import type { Hint, Listening } from './events.js';
import { restart, rewind } from './actions.js';
import { screen } from './screen.js';
import { Wiring } from './wiring.js';

/** Frameworks clear a property with any of these. */
const given = <Value>(value: Value | null | undefined): Value | undefined =>
  value === '' ? undefined : (value ?? undefined);

/**
 * A whole game of FreeCell.
 *
 * @tagname freecell-game
 *
 * @attr {string} lang - The language; without it, the player's setting, the page's or the browser's.
 *
 * @fires {CustomEvent<DealDetail>} deal - A game starts, restarts or is resumed.
 * @fires {CustomEvent<MoveDetail>} move - A move was made.
 * @fires {CustomEvent<HistoryDetail>} undo - Moves were taken back.
 * @fires {CustomEvent<HistoryDetail>} redo - Moves were made again.
 * @fires {CustomEvent<HintDetail>} hint - A hint was given.
 * @fires {CustomEvent<WinDetail>} win - The game was won, for the first time.
 * @fires {CustomEvent<GameErrorDetail>} game-error - Bad input, or something is unavailable. The game in hand is kept.
 *
 * @slot win - Goes in the win panel.
 * @slot actions - Goes at the end of the toolbar.
 * @slot menu - Goes at the end of the More menu.
 *
 * @csspart board - The table with the cards.
 * @csspart card - Each card.
 * @csspart cell - Each free cell.
 * @csspart foundation - Each foundation.
 * @csspart column - Each column.
 * @csspart toolbar - The toolbar.
 * @csspart button - Each button.
 * @csspart status - The line with the deal, the moves and the time.
 * @csspart notice - A hint or a message.
 * @csspart dialog - Each dialog, and the win panel.
 * @csspart win - The win panel.
 * @csspart game - The box around everything, which carries the table's background.
 *
 * @cssprop --freecell-table - The table's colour.
 * @cssprop --freecell-table-text - Text and outlines on the table.
 * @cssprop --freecell-surface - The toolbar, notices and dialogs.
 * @cssprop --freecell-text - Text on the surface.
 * @cssprop --freecell-accent - The main button, and focus rings.
 * @cssprop --freecell-accent-text - Text on the accent.
 * @cssprop --freecell-highlight - Hints, held cards and their targets.
 * @cssprop --freecell-card - The cards' paper.
 * @cssprop --freecell-red - Hearts and diamonds.
 * @cssprop --freecell-black - Spades and clubs.
 * @cssprop --freecell-diamonds - Diamonds in the four-colour deck.
 * @cssprop --freecell-clubs - Clubs in the four-colour deck.
 * @cssprop --freecell-radius - The game's corners.
 * @cssprop --freecell-card-radius - The cards' corners.
 * @cssprop --freecell-font - The font family.
 * @cssprop --freecell-duration - How long a card glides.
 */
export class FreecellGame extends LitElement {
  static override styles: CSSResultGroup = [theme, controls, table, frame];

  static override properties: PropertyDeclarations = {
    deal: { noAccessor: true },
    cells: { noAccessor: true },
    board: { noAccessor: true },
    state: { noAccessor: true, attribute: false },
    messages: { attribute: false },
    storageKey: { attribute: 'storage-key' },
    noStorage: { attribute: 'no-storage', type: Boolean },
    noToolbar: { attribute: 'no-toolbar', type: Boolean },
    noHints: { attribute: 'no-hints', type: Boolean },
    shareable: { type: Boolean },
  };

  /** Changes texts, or adds a language: `{ de: { undo: 'Zurück' } }`. */
  declare messages?: Messages;
  /** The prefix of the keys in `localStorage`. */
  declare storageKey?: string | null;
  /** Keeps nothing beyond this page. */
  declare noStorage: boolean;
  /** Hides the toolbar, for a site with its own buttons. */
  declare noToolbar: boolean;
  /** Removes all solver help during play. */
  declare noHints: boolean;
  /** Reads `#freecell=…` from the page's address, and offers links to it. */
  declare shareable: boolean;

  /** @internal */
  declare addEventListener: Listening & HTMLElement['addEventListener'];
  /** @internal */
  declare removeEventListener: Listening & HTMLElement['removeEventListener'];

  readonly #wiring: Wiring = new Wiring(this);

  constructor() {
    super();
    this.noStorage = this.noToolbar = this.noHints = this.shareable = false;
  }

  /** The deal being played; null for a custom board. Takes a number, its text, or `daily`. */
  get deal(): number | null {
    return this.#wiring.current().deal;
  }

  set deal(deal: number | string | null | undefined) {
    this.#wiring.wish({ deal: given(deal) });
  }

  /** The number of free cells, 0 to 4. */
  get cells(): number {
    return this.#wiring.current().cells;
  }

  set cells(cells: number | string | null | undefined) {
    this.#wiring.wish({ cells: given(cells) ?? null });
  }

  /** The custom board that the game began with, as text; null for a numbered deal. */
  get board(): string | null {
    const { deal, start } = this.#wiring.current().origin;
    return deal ? null : formatBoard(start);
  }

  set board(board: string | null | undefined) {
    this.#wiring.wish({ board: given(board) });
  }

  /** The deal or board, the cell count and the moves, as a short URL-safe string. */
  get state(): string {
    return this.#wiring.current().state;
  }

  set state(state: string | null | undefined) {
    this.#wiring.wish({ state: given(state) });
  }

  /** A copy of the present position. */
  get position(): Position {
    return structuredClone(this.#wiring.current().position);
  }

  get moveCount(): number {
    return this.#wiring.current().moveCount;
  }

  /** Playing time in milliseconds. */
  get elapsed(): number {
    return this.#wiring.current().elapsed;
  }

  get won(): boolean {
    return this.#wiring.current().won;
  }

  get canUndo(): boolean {
    return this.moveCount > 0;
  }

  get canRedo(): boolean {
    return this.#wiring.current().canRedo;
  }

  /** Starts a deal from its beginning; a random one if none is named. */
  newGame(deal?: number | string): void {
    this.#ready().dealer.newGame(given(deal));
  }

  /** Starts the same deal or board again. */
  restart(): void {
    restart(this.#ready());
  }

  /** Plays a move. False if it is illegal. */
  move(move: Move): boolean {
    return this.#ready().keeper.play(move, 'api');
  }

  undo(): boolean {
    return this.#ready().keeper.undo();
  }

  redo(): boolean {
    return this.#ready().keeper.redo();
  }

  /** Shows a hint, and gives its move. */
  hint(): Promise<Hint> {
    return this.#ready().advisor.hint(false);
  }

  /** Solves the present position, and plays nothing. Rejects with an `AbortError` if the position changes first. */
  solve(options?: SolveOptions): Promise<Solution> {
    return this.#ready().advisor.solve(options);
  }

  /** In a game that is proved lost, undoes back to the last winnable position. False if it undid nothing. */
  async undoToWinnable(): Promise<boolean> {
    return (await rewind(this.#ready())) ?? false;
  }

  /** Opens one of the game's dialogs, for a site with its own buttons. */
  openDialog(name: DialogName): Promise<void> {
    return this.#ready().dialogs.open(name);
  }

  /** @internal */
  protected override willUpdate(changed: PropertyValues): void {
    const wiring = this.#wiring;
    if (changed.has('shareable')) wiring.readAddress();
    if (changed.has('noHints') && this.hasUpdated) wiring.withdrawAdvice();
    wiring.current();
  }

  /** @internal */
  protected override async getUpdateComplete(): Promise<boolean> {
    await super.getUpdateComplete();
    const { dealer } = this.#wiring;
    while (dealer.loading) await dealer.loading;
    return super.getUpdateComplete();
  }

  /** @internal */
  protected override render(): TemplateResult {
    return screen(this.#wiring, this.#wiring.player, !this.noToolbar);
  }

  #ready(): Wiring {
    this.#wiring.current();
    return this.#wiring;
  }
}
