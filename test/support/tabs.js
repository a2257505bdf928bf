/* A browser for the owner to live in, in plain Node: one `localStorage`, and tabs that reload. */
import { originOf } from '../../src/core/engine.ts';
import { formatState } from '../../src/formats/state.ts';
import { ENGINE } from '../../src/games/freecell/engine/engine.ts';
import { solve } from '../../src/games/freecell/solver/index.ts';
import { Owner } from '../../src/play/owner.ts';
import { unfinished } from '../../src/play/unfinished.ts';
import { openStores } from '../../src/storage/stores.ts';
import { move } from './positions.js';
import { memoryStorage } from './storage.js';

/** Stands in for a random deal. */
export const ANY_DEAL = 9;

export const dealOf = (number, cells = 4) => originOf(ENGINE, number, cells);

/** The model tests win the same few positions again and again. */
const winningLines = new Map();

class Tab {
  session = memoryStorage();
  changes = [];
  news = [];
  failures = 0;
  /** The page's `deal`, `variant` and `locked`, and the state in the address's `link`. */
  page = {};

  constructor(browser) {
    this.browser = browser;
    this.local = browser.local;
  }

  get game() {
    return this.owner.game;
  }

  get other() {
    return this.changes.findLast(({ kind }) => kind === 'deal').other;
  }

  get unfinished() {
    return unfinished(ENGINE, this.owner.otherGames());
  }

  close() {
    this.owner?.setInSight(false);
    this.owner?.store();
    this.kill();
  }

  /** The page ends with no warning. */
  kill() {
    this.owner = undefined;
    return this;
  }

  load(page = {}, arrival = 'visit') {
    this.close();
    this.page = page;
    const { deal, link, variant, locked } = page;
    const address = `/${deal ?? ''}/${variant ?? ''}${link ? `#${link}` : ''}`;
    this.owner = new Owner(ENGINE, {
      address: () => address,
      taken: () => [],
      isLocked: () => Boolean(locked),
    });
    this.owner.on('elsewhere', (news) => this.news.push(news));
    this.owner.on('position', (change) => this.changes.push(change));
    this.stores = this.browser.stores('freecell', { session: () => this.session, failed: () => this.failures++ });
    this.owner.useStores(this.stores);
    this.owner.setInSight(true);
    const start = deal && formatState(ENGINE, dealOf(deal));
    if (!this.owner.show({ arrival, link, start, variant }))
      this.owner.start(dealOf(ANY_DEAL, this.owner.lastPlayed(variant).variant), false);
    return this;
  }

  reload() {
    return this.load(this.page, 'return');
  }

  play(...moves) {
    for (const each of moves) {
      if (!this.owner.play(typeof each === 'string' ? move(each) : each, 'player')) throw new Error(`Refused: ${each}`);
    }
    return this;
  }

  start(number) {
    this.owner.start(dealOf(number));
    return this;
  }

  async winningLine() {
    const { position } = this.game;
    const key = JSON.stringify(position);
    if (!winningLines.has(key)) winningLines.set(key, (await solve(position, { goal: 'first' })).moves);
    return winningLines.get(key);
  }

  async win() {
    return this.play(...(await this.winningLine()));
  }
}

export class Browser {
  constructor(entries) {
    this.local = memoryStorage(entries);
  }

  tab() {
    return new Tab(this);
  }

  stores(game, more) {
    return openStores(game, {
      storageKey: '',
      place: { frame: '', number: 0 },
      local: () => this.local,
      session: memoryStorage,
      ...more,
    });
  }

  open(page) {
    return this.tab().load(page);
  }

  /** As a new tab would show them. */
  totals(cells = 4) {
    return this.stores('freecell').results.totals(cells);
  }

  get lines() {
    return [...this.local.map].filter(([key]) => key.includes(':game:')).map(([, text]) => JSON.parse(text).state);
  }
}
