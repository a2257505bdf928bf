import { LitElement, type PropertyDeclarations, type PropertyValues, type TemplateResult } from 'lit';
import type { Engine } from '../core/engine.js';
import type { Move as AnyMove, Position as AnyPosition } from '../core/position.js';
import { formatBoard } from '../formats/board-writer.js';
import type { Messages } from '../locale/message.js';
import { readDeal } from '../play/deals.js';
import type { GameView } from '../play/game.js';
import type { GameDescription } from '../games/description.js';
import type { DialogName } from '../shell/dialogs.js';
import type { Hint, HintStatus } from '../advice/hints.js';
import { isLock } from '../play/permissions.js';
import { webAddress } from '../panels/share-address.js';
import { guardTaps } from '../shell/tap-guard.js';
import type { Solution, SolveOptions } from '../solver/solution.js';
import { bestWins, type WonDeal } from '../storage/best-wins.js';
import type { Settings } from '../storage/settings.js';
import type { Totals } from '../storage/totals.js';
import { readDefaults } from './defaults.js';
import { type Backend, wire } from './wiring.js';

export interface Statistics extends Totals {
  readonly deals: WonDeal[];
}

/** Frameworks clear a property with any of these. */
const given = <Value>(value: Value | null | undefined): Value | undefined =>
  value === '' ? undefined : (value ?? undefined);

/**
 * What the element of every game has: attributes in, events out.
 *
 * @attr {string} lang - The language; without it, the player's setting, the page's or the browser's.
 *
 * @fires {CustomEvent<DealDetail>} deal - A game starts, restarts or is resumed.
 * @fires {CustomEvent<MoveDetail>} move - A move was made.
 * @fires {CustomEvent<HistoryDetail>} undo - Moves were taken back.
 * @fires {CustomEvent<HistoryDetail>} redo - Moves were made again.
 * @fires {CustomEvent<HintDetail>} hint - A hint was given.
 * @fires {CustomEvent<VerdictDetail>} verdict - The player was told whether the game can still be won.
 * @fires {CustomEvent<HistoryDetail>} stuck - The player was told that no useful move is left.
 * @fires {CustomEvent<NextGameDetail>} next-game - Next game was pressed. Cancel it to keep the deal.
 * @fires {CustomEvent<WinDetail>} win - The game was won, for the first time.
 * @fires {CustomEvent<ShareDetail>} share - The player shared a deal, a position or a result.
 * @fires {CustomEvent<InGame>} pause - The game was paused.
 * @fires {CustomEvent<InGame>} resume - The pause ended.
 * @fires {CustomEvent<GameErrorDetail>} game-error - Bad input, or something is unavailable. The game in hand is kept.
 *
 * @slot win - Goes in the win panel.
 * @slot actions - Goes at the end of the toolbar.
 * @slot menu - Goes at the end of the More menu.
 *
 * @csspart board - The table with the cards.
 * @csspart card - Each card. It also has its own name as a part, such as `KH`.
 * @csspart drawing - The rank, suits and picture on each card.
 * @csspart back - The back of each card, and of the pack that a game is dealt from.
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
 * @cssprop --freecell-back - The colour of the cards' backs.
 * @cssprop --freecell-red - Hearts and diamonds.
 * @cssprop --freecell-black - Spades and clubs.
 * @cssprop --freecell-diamonds - Diamonds in the four-colour deck.
 * @cssprop --freecell-clubs - Clubs in the four-colour deck.
 * @cssprop --freecell-radius - The game's corners.
 * @cssprop --freecell-card-radius - The cards' corners.
 * @cssprop --freecell-font - The font family.
 * @cssprop --freecell-duration - How long a card glides.
 */
export class SolitaireElement<Position extends AnyPosition, Move extends AnyMove> extends LitElement {
  static override properties: PropertyDeclarations = {
    deal: { noAccessor: true },
    board: { noAccessor: true },
    state: { noAccessor: true, attribute: false },
    messages: { attribute: false },
    defaults: {},
    storageKey: { attribute: 'storage-key' },
    noStorage: { attribute: 'no-storage', type: Boolean },
    noToolbar: { attribute: 'no-toolbar', type: Boolean },
    noHints: { attribute: 'no-hints', type: Boolean },
    locked: {},
    shareable: { type: Boolean },
    shareUrl: { attribute: 'share-url' },
    paused: { type: Boolean, reflect: true },
  };

  /** Changes texts, or adds a language: `{ de: { undo: 'Zurück' } }`, or a whole language file under its tag. */
  declare messages?: Messages;
  /** Settings that hold until the player chooses others: an object, or its JSON. */
  declare defaults?: Partial<Settings> | string | null;
  /** The prefix of the keys in `localStorage`. */
  declare storageKey?: string | null;
  /** Keeps nothing beyond this page. */
  declare noStorage: boolean;
  /** Hides the toolbar, for a site with its own buttons. */
  declare noToolbar: boolean;
  /** Removes all solver help during play. */
  declare noHints: boolean;
  /** Keeps the player to the deal, or to its variant. */
  declare locked?: 'deal' | 'variant' | null;
  /** Reads links to a game from the page's address, and offers them. */
  declare shareable: boolean;
  /** The address that shared links lead to, in place of the page's own. */
  declare shareUrl?: string | null;
  /** Stops the clock and covers the cards. */
  declare paused: boolean;

  readonly #engine: Engine;
  readonly #parts: Backend;

  constructor(game: GameDescription) {
    super();
    this.noStorage = false;
    this.noToolbar = false;
    this.noHints = false;
    this.shareable = false;
    this.paused = false;
    this.#engine = game.engine;
    this.#parts = wire(this, game);
  }

  /** The deal being played; null for a custom board. Takes a number, its text, `daily` or `daily:2027-01-31`. */
  get deal(): number | null {
    return this.inHand.deal;
  }

  set deal(deal: number | string | null | undefined) {
    this.#parts.attributes.set({ deal: given(deal) });
  }

  /** The custom board that the game began with, as text; null for a numbered deal. */
  get board(): string | null {
    const { deal, start } = this.inHand.origin;
    return deal ? null : formatBoard(this.#engine, start);
  }

  set board(board: string | null | undefined) {
    this.#parts.attributes.set({ board: given(board) });
  }

  /** The deal or board, the variant and the moves, as a short URL-safe string. */
  get state(): string {
    return this.inHand.state;
  }

  set state(state: string | null | undefined) {
    this.#parts.attributes.set({ state: given(state) });
  }

  /** A copy of the present position. */
  get position(): Position {
    return structuredClone(this.inHand.position) as Position;
  }

  get moveCount(): number {
    return this.inHand.moveCount;
  }

  /** Playing time in milliseconds. */
  get elapsed(): number {
    return this.inHand.elapsed;
  }

  get won(): boolean {
    return this.inHand.won;
  }

  /** The totals of the variant in hand, and the best win of each of its deals. */
  get statistics(): Statistics {
    const { owner } = this.#settled;
    const { variant } = owner.game;
    return { ...owner.totals(variant), deals: bestWins(owner.results(variant)) };
  }

  get canUndo(): boolean {
    return this.moveCount > 0;
  }

  get canRedo(): boolean {
    return this.inHand.canRedo;
  }

  /** Starts a deal from its beginning; a random one if none is named. */
  newGame(deal?: number | string): void {
    const { owner, dealer, faults } = this.#settled;
    const { variant } = owner.game;
    const text = given(deal);
    if (text === undefined) dealer.deal({ variant });
    else faults.attempt(() => owner.start(readDeal(this.#engine, text, variant)));
  }

  /** Starts the same deal or board again. */
  restart(): void {
    this.#settled.owner.restart();
  }

  /** Plays a move. False if it is illegal. */
  move(move: Move): boolean {
    return this.#settled.owner.play(move, 'api');
  }

  undo(): boolean {
    return this.#settled.owner.undo();
  }

  redo(): boolean {
    return this.#settled.owner.redo();
  }

  /** Shows a hint, and gives its move. */
  hint(): Promise<Hint<Move>> {
    return this.#settled.advisor.hint('site') as Promise<Hint<Move>>;
  }

  /** Solves the present position, and plays nothing. Rejects with an `AbortError` if the position changes first. */
  solve(options?: SolveOptions): Promise<Solution<Move>> {
    return this.#settled.advisor.solve(options) as Promise<Solution<Move>>;
  }

  /** Tells the player whether the game can still be won, and gives the answer. */
  check(): Promise<HintStatus> {
    return this.#settled.advisor.check();
  }

  /** Shows a win from the present position, paused, with controls. Resolves once it shows; false if there is none. */
  watch(): Promise<boolean> {
    return this.#settled.advisor.watch();
  }

  /** In a game that is proved lost, undoes back to the last winnable position. False if it undid nothing. */
  undoToWinnable(): Promise<boolean> {
    return this.#settled.advisor.rewind();
  }

  /** Opens one of the game's dialogs, for a site with its own buttons. */
  openDialog(name: DialogName): Promise<void> {
    return this.#settled.dialogs.open(name);
  }

  protected get inHand(): GameView {
    return this.#settled.owner.game;
  }

  protected get shownPuzzle(): number | null {
    return this.#settled.practice.puzzle ?? null;
  }

  protected requestPuzzle(puzzle: number | string | null | undefined): void {
    this.#parts.attributes.setPuzzle(String(puzzle ?? ''));
  }

  protected requestVariant(variant: number | string | null | undefined): void {
    this.#parts.attributes.set({ variant: given(variant) ?? null });
  }

  protected override createRenderRoot(): HTMLElement | DocumentFragment {
    const root = super.createRenderRoot();
    guardTaps(root);
    return root;
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has('defaults')) this.#takeDefaults();
    if (changed.has('shareUrl') && this.shareUrl && !webAddress(this.shareUrl))
      this.#parts.faults.badOption('bad-share-url');
    if (changed.has('locked') && !isLock(this.locked)) this.#parts.faults.badOption('bad-locked');
    if (changed.has('locked') && this.hasUpdated) this.#parts.dialogs.close();
    if (changed.has('messages')) void this.#parts.language.checkMessages();
    if (changed.has('noHints') && this.hasUpdated) {
      this.#parts.practice.end();
      this.#parts.advisor.reset();
    }
    this.#settle();
    if (changed.has('locked')) this.#parts.events.holding(() => this.#parts.owner.lock());
  }

  protected override updated(): void {
    this.#parts.events.rendered();
  }

  /** Also waits for a deal that is being found, and for the texts of the language. */
  protected override async getUpdateComplete(): Promise<boolean> {
    const { dealer, language } = this.#parts;
    await super.getUpdateComplete();
    while (dealer.finding ?? language.loading) await (dealer.finding ?? language.loading);
    return super.getUpdateComplete();
  }

  protected override render(): TemplateResult {
    return this.#parts.render();
  }

  #takeDefaults(): void {
    const { defaults, fault } = readDefaults(this.defaults);
    this.#parts.events.holding(() => this.#parts.owner.setDefaults(defaults));
    if (fault) this.#parts.faults.badOption('bad-defaults', fault);
  }

  /** Applies the pending attributes. Their events wait for the next update, since a property may be being read or set. */
  #settle(): void {
    const { events, attributes } = this.#parts;
    events.holding(() => attributes.apply());
  }

  get #settled(): Backend {
    this.#settle();
    return this.#parts;
  }
}
