import type { ReactiveControllerHost } from 'lit';
import { wording } from '../locale/translate.js';
import { type Dialog, type DialogName, framed, type Panel } from '../panels/dialog.js';
import { findPanel } from '../panels/find.js';
import { menuPanel } from '../panels/menu.js';
import { newGamePanel } from '../panels/new-game.js';
import { settingsPanel } from '../panels/settings.js';
import { statisticsPanel } from '../panels/statistics.js';
import { dailyOrigin, readDeal, today } from '../play/deals.js';
import type { Owner } from '../play/owner.js';
import { unfinished } from '../play/unfinished.js';
import type { Advisor } from './advisor.js';
import type { Announcer } from './announcer.js';
import type { Dealer } from './dealer.js';
import type { Dialogs } from './dialogs.js';
import type { Extras } from './extras.js';
import type { Language } from './language.js';
import { SETTINGS_CHANGED } from './page-watcher.js';
import type { PlaybackSlot } from './playback-slot.js';
import type { Solitaire } from './solitaire.js';

/* The lazy half of assembly.ts: it hands each dialog what it needs. The small ones travel together with this file. */

export interface Supplies {
  readonly host: ReactiveControllerHost &
    HTMLElement & { readonly noHints: boolean; readonly shareable: boolean; paused: boolean };
  readonly solitaire: Solitaire;
  readonly owner: Owner;
  readonly dealer: Pick<Dealer, 'deal'>;
  readonly advisor: Advisor;
  readonly announcer: Pick<Announcer, 'notify'>;
  readonly playback: Pick<PlaybackSlot, 'start'>;
  readonly dialogs: Pick<Dialogs, 'open' | 'close' | 'current'>;
  readonly extras?: Pick<Extras, 'focus' | 'handling'>;
  readonly language: Pick<Language, 'known'>;
  readonly fullScreen?: () => unknown;
}

type Maker = () => Panel | undefined | Promise<Panel | undefined>;

function makers(supplies: Supplies): Record<DialogName, Maker> {
  const { host, solitaire, owner, dealer, advisor, announcer, playback, dialogs, extras, fullScreen } = supplies;
  const { rules, speech } = solitaire;
  const redraw = (): void => host.requestUpdate();
  /** Makes an action close the dialog first, and leave the focus on the board. */
  const atTable =
    <Given extends unknown[]>(act: (...given: Given) => unknown) =>
    (...given: Given): void => {
      extras?.focus.forgetOpener();
      dialogs.close();
      act(...given);
    };
  const playDaily = atTable((date: string, variant: number) =>
    owner.pickUp(dailyOrigin(rules, date, solitaire.dailyVariant ?? variant)),
  );
  const variants = { values: rules.variants, label: speech.variantLabel, say: speech.sayVariant };
  const tableauOf = (position: unknown): ReturnType<Solitaire['tableau']> =>
    solitaire.tableau(position, owner.settings);

  return {
    menu: () =>
      menuPanel({
        game: () => owner.game,
        hasCoach: () => !host.noHints,
        open: (name) => void dialogs.open(name),
        check: atTable(() => advisor.check()),
        watch: atTable(() => advisor.watch()),
        pause: atTable(() => (host.paused = true)),
        fullScreen: fullScreen && atTable(fullScreen),
      }),
    newGame: () =>
      newGamePanel({
        variants,
        variant: owner.game.variant,
        difficulty: owner.settings.difficulty === 'any' ? undefined : owner.settings.difficulty,
        offersUnchecked: solitaire.offersUnchecked,
        calendar: () => void dialogs.open('calendar'),
        unfinished: unfinished(rules, owner.otherGames()),
        hasDifficulties: (variant) => solitaire.hasDifficulties(variant),
        readDeal: (text, variant) => readDeal(rules, text, variant),
        sayFault: speech.sayFault,
        start: atTable((origin) => owner.start(origin)),
        random: atTable((order) => {
          if (solitaire.hasDifficulties(order.variant)) owner.changeSettings({ difficulty: order.difficulty ?? 'any' });
          dealer.deal(order);
        }),
        daily: (variant) => playDaily(today(), variant),
        restart: atTable((variant) => {
          const { deal, variant: present } = owner.game;
          return deal && variant !== present ? owner.start(rules.originOf(deal, variant)) : owner.restart();
        }),
        resume: atTable(({ record }) => owner.resume(record) || announcer.notify({ text: wording('bad-state') })),
        redraw,
      }),
    settings: () =>
      settingsPanel({
        settings: () => owner.settings,
        languages: () => (host.getAttribute('lang') ? undefined : supplies.language.known),
        hasCoach: () => !host.noHints,
        switches: extras?.handling.switches ?? [],
        change(change) {
          owner.changeSettings(change);
          dispatchEvent(new Event(SETTINGS_CHANGED));
          if ('liveVerdict' in change) advisor.follow();
          redraw();
        },
      }),
    statistics: () =>
      statisticsPanel({
        variants,
        variant: owner.game.variant,
        totals: (variant) => owner.totals(variant),
        results: (variant) => owner.stores.results.all(variant),
        classicDeals: solitaire.classicDeals,
        replay: atTable((deal, variant) => owner.pickUp(rules.originOf(deal, variant))),
        erase: (variant) => owner.eraseResults(variant),
        redraw,
      }),
    find: () =>
      findPanel({
        tableau: () => tableauOf(owner.game.position),
        suits: extras?.handling.suitsOf?.(owner.game.variant),
        found: atTable((card, text) => {
          advisor.pointing = { card };
          announcer.notify({ text });
        }),
        redraw,
      }),
    async calendar() {
      const { calendarPanel } = await import('../panels/calendar.js');
      const variant = solitaire.dailyVariant ?? owner.game.variant;
      const won = new Set(owner.stores.results.all(variant).flatMap(({ deal, win }) => (win ? deal : [])));
      return calendarPanel({
        today: today(),
        isWon: (date) => won.size > 0 && won.has(rules.dailyDeal(date, variant)),
        play: (date) => playDaily(date, variant),
        redraw,
      });
    },
    async backup() {
      const [{ backupPanel }, backups] = await Promise.all([
        import('../panels/backup.js'),
        import('../play/backup.js'),
      ]);
      return backupPanel({
        fileName: `${rules.name}-${today()}.json`,
        mostBytes: backups.MAX_BACKUP_BYTES,
        save: () => backups.formatBackup(rules, owner.stores),
        restore(text) {
          const outcome = backups.restoreBackup(rules, owner.stores, text);
          dispatchEvent(new Event(SETTINGS_CHANGED));
          return outcome;
        },
        redraw,
      });
    },
    async help() {
      const [{ helpPanel }, guide] = await Promise.all([import('../panels/help.js'), solitaire.loadGuide()]);
      return helpPanel(guide);
    },
    async share() {
      const [{ sharePanel }, formats] = await Promise.all([import('../panels/share.js'), solitaire.loadExchange()]);
      return sharePanel({ rules, formats, variants, game: () => owner.game, hasLinks: () => host.shareable, redraw });
    },
    async ownGame() {
      const [{ ownGamePanel }, formats] = await Promise.all([
        import('../panels/own-game.js'),
        solitaire.loadExchange(),
      ]);
      return ownGamePanel({
        variants,
        formats,
        game: () => owner.game,
        sayFault: formats.sayFault,
        caveat: formats.caveat,
        open: atTable(({ played, score, ...line }) => {
          const link = rules.formatState(line.origin, line.moves);
          if (played) return owner.grant({ arrival: 'visit', link, challenge: score });
          owner.adopt(line);
          // Without its controls, the solution can still be stepped through with Redo.
          return playback.start(line.moves, false, advisor.signal).catch(() => undefined);
        }),
        redraw,
      });
    },
    async review() {
      if (host.noHints) return undefined;
      const [{ reviewPanel }, { reviewGame }] = await Promise.all([
        import('../panels/review.js'),
        import('../coach/review.js'),
      ]);
      const { history, moveCount } = owner.game;
      const steps = history.steps.slice(0, moveCount);
      const work = new AbortController();
      const close = (): unknown => dialogs.current?.closed === closed && dialogs.close();
      const closed = (): void => work.abort();
      // It is a review of this position, and closes if that changes.
      advisor.signal.addEventListener('abort', close, { signal: work.signal });
      const review = advisor.mentor((mentor) => reviewGame(mentor, history.start, steps, work.signal), work.signal);
      void review.then((result) => {
        if (work.signal.aborted) return;
        if (result) return owner.assist();
        close();
        announcer.notify({ text: wording('solver-unavailable') });
      });
      const playFrom = atTable((count: number) => owner.goTo(count));
      return reviewPanel({
        start: history.start,
        steps,
        review,
        tableauOf,
        sayMove: speech.sayMove,
        playFrom,
        closed,
        redraw,
      });
    },
  };
}

export async function makeDialog(name: DialogName, supplies: Supplies): Promise<Dialog | undefined> {
  const all = makers(supplies);
  if (!Object.hasOwn(all, name)) throw new RangeError(`There is no dialog "${name}".`);
  const panel = await all[name]();
  return panel && framed(panel, supplies.dialogs.close);
}
