import { dateOf, dayOf } from '../core/dates.js';
import { Emitter } from '../core/emitter.js';
import { dailyDealOf, type Engine } from '../core/engine.js';
import { pause } from '../solver/slices.js';
import { noteHelp } from '../storage/helped.js';
import { type PastGame, readPast, writePast } from '../storage/past.js';
import { changePuzzles, type Puzzles, type PuzzlesChange, readPuzzles } from '../storage/puzzles.js';
import type { Fields } from '../storage/records.js';
import type { Result } from '../storage/result.js';
import type { Settings } from '../storage/settings.js';
import { openStores, type Stores } from '../storage/stores.js';
import type { Totals } from '../storage/totals.js';
import type { formatBackup } from './backup-file.js';
import type { restoreBackup } from './backup.js';
import type { OwnerEvents } from './changes.js';
import type { IsWon } from './dailies.js';
import { today } from './deals.js';

type OutsideChange = 'settings' | 'results' | 'date';

/** The player's settings, results and puzzles. It makes and announces every change to them. `Owner` adds the game in hand. */
export class Profile extends Emitter<OwnerEvents> {
  protected readonly engine: Engine;
  protected stores: Stores;
  #defaults: Partial<Settings> = {};
  /** What the listeners were last told of the things that can also change from outside. */
  readonly #announced = { settings: '', results: '', date: '' };

  constructor(engine: Engine) {
    super();
    this.engine = engine;
    this.stores = openStores(engine.name);
  }

  get settings(): Settings {
    return this.stores.settings.read(this.#defaults);
  }

  get puzzles(): Puzzles {
    return readPuzzles(this.stores.records);
  }

  /** The latest games that were finished or given up, the oldest first. */
  get pastGames(): PastGame[] {
    return readPast(this.stores.records);
  }

  /** The board that is being entered in the editor, unchecked. */
  get draft(): Fields {
    return this.stores.records.read('draft') ?? {};
  }

  get isNewcomer(): boolean {
    return this.engine.variants.every((variant) => !this.stores.results.counts(variant).played);
  }

  totals(variant: number): Totals {
    return this.stores.results.totals(variant);
  }

  /** The results of a variant, or of one of its deals, oldest first. */
  results(variant: number, deal?: number): readonly Result[] {
    return this.stores.results.all(variant, deal);
  }

  /** Tells for any date whether its daily deal has been won. */
  dailyWins(variant: number): IsWon {
    const days = this.stores.results.wonDays(variant);
    return (date) => days.has(dayOf(date));
  }

  /**
   * Stores a date with any win of its daily deal that has none: one that was made by the deal's number, or before storage
   * format 4. True if there is such a win.
   */
  dateWins(variant: number, date: string): boolean {
    const deal = dailyDealOf(this.engine, date, variant);
    const wins = this.results(variant, deal).filter(({ win, daily }) => win && daily === undefined);
    for (const win of wins) this.stores.results.amend(variant, { ...win, daily: dayOf(date) });
    return wins.length > 0;
  }

  /** Does `dateWins` for as far back as the run of won days goes. Finding a day's deal can be slow, so each has its own task. */
  async dateRecentWins(variant: number): Promise<void> {
    if (!this.stores.results.counts(variant).won) return;
    const isWon = this.dailyWins(variant);
    const last = dayOf(today());
    for (let day = last; ; day--) {
      if (isWon(dateOf(day))) continue;
      await pause();
      if (!this.dateWins(variant, dateOf(day)) && day < last) return this.refresh();
    }
  }

  /** Stores a win's par, so that a better solver cannot take its star away. */
  notePar(variant: number, win: Result, par: number): void {
    this.stores.results.amend(variant, { ...win, par });
    this.refresh();
  }

  keepDraft(draft: object): void {
    this.stores.records.write('draft', draft);
  }

  /** Help on a deal holds for the rest of the day. */
  noteHelpWith({ dealName }: { readonly dealName: string }): void {
    noteHelp(this.stores.records, today(), dealName);
  }

  /** Does nothing unless the game is a past one. */
  noteLosingMove(id: string, lostAt: number, habit?: string): void {
    const games = this.pastGames;
    if (games.some((game) => game.id === id))
      writePast(
        this.stores.records,
        games.map((game) => (game.id === id ? { ...game, lostAt, habit } : game)),
      );
  }

  /** True only at the first call ever for a term, which is then to be explained. */
  isNewTerm(term: 'par' | 'lesson'): boolean {
    const { records } = this.stores;
    const explained = records.read('explained');
    return !explained?.[term] && records.write('explained', { ...explained, [term]: true });
  }

  eraseResults(variant: number): void {
    this.stores.results.erase(variant);
    this.refresh();
  }

  /** Sets the site's settings, which hold until the player chooses others. */
  setDefaults(defaults: Partial<Settings>): void {
    this.#defaults = defaults;
    this.refresh();
  }

  changeSettings(change: Partial<Settings>): void {
    this.stores.settings.change(change);
    this.refresh();
  }

  changePuzzles(change: PuzzlesChange): void {
    changePuzzles(this.stores.records, change);
    this.announce('results');
  }

  /** The code for backups is downloaded with the dialogs, so the caller passes it in. */
  backUp(format: typeof formatBackup): string {
    return format(this.engine, this.stores);
  }

  restore(merge: typeof restoreBackup, text: string): ReturnType<typeof restoreBackup> {
    const outcome = merge(this.engine, this.stores, text);
    for (const variant of this.engine.variants) void this.dateRecentWins(variant);
    this.refresh();
    return outcome;
  }

  /** Announces any change of the settings, the results or the date, whichever tab made it. */
  refresh(): void {
    this.announce(...this.outsideChanges());
  }

  protected announce(...names: (OutsideChange | 'deadEnd' | 'lost')[]): void {
    for (const name of names) this.emit(name);
    if (names.length) this.emit('done');
  }

  protected outsideChanges(): OutsideChange[] {
    const now = { settings: JSON.stringify(this.settings), results: this.stores.results.version, date: today() };
    const changed = (['settings', 'results', 'date'] as const).filter((name) => now[name] !== this.#announced[name]);
    Object.assign(this.#announced, now);
    return changed;
  }
}
