import type { Order } from '../games/freecell/coach/difficulty.js';
import { readPrintedBoard } from '../games/freecell/engine/board-print.js';
import { dailyDeal, parseDealNumber, randomDeal } from '../games/freecell/engine/deal-number.js';
import { FreecellError } from '../core/errors.js';
import type { Link } from '../games/freecell/engine/link.js';
import { checkCells, MAX_CELLS } from '../games/freecell/engine/position.js';
import { cellsIn, continues, formatState, type Origin, originOf, parseState } from '../games/freecell/engine/state.js';
import type { T } from '../locale/core.js';
import type { CoreKey } from '../locale/en.js';
import { formatTime } from '../locale/translate.js';
import type { Score } from '../storage/statistics.js';
import type { Action } from '../view/frame.js';
import { find } from './archive.js';
import type { Context } from './context.js';
import type { GameErrorDetail } from './events.js';
import { Game } from './game.js';
import type * as TypedBoards from './typed-boards.js';

/** What the site has set since the last update. */
export interface Wishes {
  link?: Link;
  state?: string;
  board?: string;
  deal?: string | number;
  /** Null when the attribute was taken away. */
  cells?: string | number | null;
}

/** The dealers on this page. None takes up, unasked, a saved game that another has open. */
const inHands = new Set<Dealer>();

export const readDeal = (text: string | number): number =>
  String(text).trim().toLowerCase() === 'daily' ? dailyDeal(new Date()) : parseDealNumber(text);

/** Decides which game to open: from the site's wishes, from the player's, or from the shelf. */
export class Dealer {
  /** The download or the search that the next game is waiting for. Opening any other game calls the wait off. */
  loading?: Promise<void>;
  readonly #context: Context;
  #awaitsBoard = false;
  #typedBoards?: typeof TypedBoards;
  /** The cell count that the site asks for. */
  #cells?: number;

  constructor(context: Context) {
    this.#context = context;
  }

  get #game(): Game {
    return this.#context.keeper.game;
  }

  set onPage(isOnPage: boolean) {
    if (isOnPage) inHands.add(this);
    else inHands.delete(this);
  }

  /** Opens the first wish that is valid. `afresh` says that there is no game yet worth keeping. */
  grant({ link, state, board, deal, cells }: Wishes, afresh: boolean): void {
    if ((link ?? state ?? board ?? deal) !== undefined) this.loading = undefined;
    const isCounted = cells !== undefined && this.#attempt('bad-cells', () => this.#setCells(cells));
    const count = this.#cells ?? MAX_CELLS;
    const recount = isCounted && count !== this.#game.cells;
    const granted =
      (link && this.#attempt('bad-state', () => this.#openLink(link))) ||
      (state !== undefined && this.#attempt('bad-state', () => this.#openState(state, true))) ||
      (board !== undefined && this.#attempt('bad-board', () => this.#showBoard(String(board), count, deal))) ||
      (deal !== undefined &&
        this.#attempt('bad-deal', () => {
          const number = readDeal(deal);
          if (afresh || recount || number !== this.#game.deal) this.#show(originOf(number, count));
        }));
    if (granted || (this.loading && this.#awaitsBoard)) return;
    if (afresh || (recount && this.#context.keeper.waiting)) this.#resumeOrDeal();
    else if (recount) this.#attempt('bad-cells', () => this.#recount(count));
  }

  /** Starts a game from its beginning. The one in hand stays on the shelf, with a way straight back to it. */
  start(game: Game): void {
    const old = this.#game;
    this.#open(game, true);
    if (!old.inProgress || this.#game !== game) return;
    const back = { label: (t: T) => t('goBack'), press: () => this.resume(old.id) };
    this.#context.voice.notify({ text: (t) => t('kept'), actions: [back] });
  }

  newGame(deal?: number | string): void {
    const { cells } = this.#game;
    if (deal === undefined) this.dealRandom({ cells });
    else this.#attempt('bad-deal', () => this.start(new Game(originOf(readDeal(deal), cells))));
  }

  resume(id: string): void {
    const game = find(this.#context.keeper.shelf, (record) => record.id === id);
    if (game) this.#open(game, true);
  }

  /** A random deal. With fewer cells or a difficulty the solver picks it, which takes a moment. */
  dealRandom(order: Order, chosen = true): void {
    const { voice, advisor, host } = this.#context;
    const open = (number = randomDeal(Math.random())): void => {
      const game = new Game(originOf(number, order.cells));
      if (chosen) this.start(game);
      else this.#open(game, false);
    };
    if (order.cells === MAX_CELLS && !order.difficulty) return open();
    voice.notify({ text: (t) => t('findingDeal'), lasting: true });
    const loading = advisor
      .ask<number | null>(
        (coaching, signal) => coaching.findDeal(order, signal),
        () => null,
      )
      .then((number) => {
        if (this.loading !== loading) return;
        this.loading = undefined;
        if (number !== undefined) open(number ?? undefined);
        // Any change of position cuts the search short, but not the wish for a new game.
        else if (host.isConnected) this.dealRandom(order, chosen);
        else voice.dismiss();
        if (number === null) voice.notify({ text: (t) => t('uncheckedDeal') });
      });
    this.loading = loading;
    this.#awaitsBoard = false;
  }

  /** Shows the score that came with a link. */
  challenge({ moveCount, elapsed }: Score, actions?: readonly Action[]): void {
    const text = (t: T): string => t('scoreToBeat', { n: moveCount, time: formatTime(elapsed) });
    this.#context.voice.notify({ text, actions, lasting: true });
  }

  /** Goes on looking for the first deal, after leaving the page cut the search short. */
  retry(): void {
    if (this.#context.keeper.waiting && !this.loading) this.#resumeOrDeal();
  }

  #open(game: Game, chosen: boolean): void {
    this.loading = undefined;
    this.#context.keeper.open(game, chosen);
  }

  #attempt(code: GameErrorDetail['code'], action: () => void): boolean {
    try {
      action();
      return true;
    } catch (error) {
      if (!(error instanceof FreecellError)) throw error;
      const text = (t: T): string =>
        this.#typedBoards?.sayFault(t, error) ?? t(error.code as CoreKey, { ...error.detail });
      this.#context.report(code, { text }, code === 'bad-board' ? error.code : undefined);
      return false;
    }
  }

  #setCells(value: string | number | null): void {
    const cells = value === null ? undefined : /^\s*\d\s*$/.test(String(value)) ? Number(value) : NaN;
    if (cells !== undefined) checkCells(cells);
    this.#cells = cells;
  }

  /** The same deal or board with another number of cells. */
  #recount(cells: number): void {
    const { deal, start } = this.#game.origin;
    const held = start.cells.filter((card) => card);
    if (held.length > cells) throw new FreecellError('too-many-cells', '', { count: held.length });
    this.#show({ deal, start: { ...start, cells: Array.from({ length: cells }, (_, index) => held[index] ?? null) } });
  }

  /** `deal` is what to fall back on, should the board turn out bad after a download. */
  #showBoard(board: string, cells: number, deal: Wishes['deal']): void {
    const start = readPrintedBoard(board, cells) ?? this.#typedBoards?.parseBoard(board, { cells });
    if (start) return this.#show({ deal: null, start });
    const loading = import('./typed-boards.js')
      .catch(() => this.#context.report('load-failed', { text: (t) => t('load-failed') }))
      .then((module) => {
        this.#typedBoards = module ?? undefined;
        if (this.loading !== loading) return;
        this.loading = undefined;
        this.grant({ board: module ? board : undefined, deal }, this.#context.keeper.waiting);
      });
    this.loading = loading;
    this.#awaitsBoard = true;
  }

  /** Shows a deal or a board, resumed if it was left unfinished. */
  #show(origin: Origin): void {
    const state = formatState(origin);
    if (!this.#context.keeper.waiting && state === formatState(this.#game.origin)) return;
    this.#open(find(this.#context.keeper.shelf, (record) => continues(record.state, state)) ?? new Game(origin), false);
  }

  /** A saved game that is at this very position, or if not `exact` has gone on from it, keeps its time and tally. */
  #openState(text: string, exact: boolean): void {
    const { deal, start, moves } = parseState(text);
    const game = new Game({ deal, start }, moves);
    const { state } = game;
    if (!this.#context.keeper.waiting && state === this.#game.state) return;
    Object.assign(game.tally, { imported: moves.length > 0, finished: game.won });
    const saved = find(
      this.#context.keeper.shelf,
      (record) => continues(record.state, state) && (!exact || record.cursor === moves.length),
    );
    this.#open(saved && saved.id !== this.#game.id ? saved : game, false);
  }

  #openLink({ state, score }: Link): void {
    this.#openState(state, false);
    if (score) this.challenge(score);
  }

  #resumeOrDeal(): void {
    const taken = [...inHands].map((dealer) => dealer.#game.id);
    const game = find(
      this.#context.keeper.shelf,
      ({ id, state }) => !taken.includes(id) && (this.#cells ?? cellsIn(state)) === cellsIn(state),
    );
    if (game) this.#open(game, false);
    else {
      const cells = this.#cells ?? MAX_CELLS;
      if (this.#context.keeper.waiting)
        this.#context.keeper.standIn(new Game(originOf(randomDeal(Math.random()), cells)));
      this.dealRandom({ cells }, false);
    }
  }
}
