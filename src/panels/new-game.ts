import { css, html, type TemplateResult } from 'lit';
import type { DealOrder } from '../coach/strategy.js';
import { withVariant } from '../core/board.js';
import type { Origin } from '../core/engine.js';
import { FreecellError } from '../core/errors.js';
import { isDailyWaiting } from '../dealing/daily.js';
import { sayFault } from '../locale/faults.js';
import { sayGame, sayMovesAndTime } from '../locale/phrases.js';
import { wording, type T } from '../locale/translate.js';
import { streakOf } from '../play/dailies.js';
import { dailyOrigin, readDeal, today } from '../play/deals.js';
import { unfinished, type Unfinished } from '../play/unfinished.js';
import { button, iconButton, ICONS, text } from '../shell/controls.js';
import type { GameDescription, Words } from '../games/description.js';
import type { SavedGame } from '../storage/games.js';
import type { Panel, PanelPorts } from './dialog.js';
import { choice, complaint, form, variantChoice } from './fields.js';

type Ports = Pick<PanelPorts, 'owner' | 'may' | 'dealer' | 'announcer' | 'dialogs'>;

const GAMES_A_PAGE = 20;
const DIFFICULTIES = [undefined, 'easy', 'medium', 'hard'] as const;

const BIN = 'M5 7h14M10 7V4h4v3M7 7l1 13h8l1-13';

interface Listing {
  /** The ids of the games that have been removed. Each keeps its line while the dialog is open, so that it can be put back. */
  readonly removed: ReadonlySet<string>;
  readonly resume: (record: SavedGame) => void;
  readonly setListed: (record: SavedGame, isListed: boolean) => void;
}

function continuing(
  t: T,
  words: Words,
  games: readonly Unfinished[],
  { removed, resume, setListed }: Listing,
): TemplateResult {
  const entry = (game: Unfinished): TemplateResult => {
    const { record } = game;
    const name = words.sayVariant(t, sayGame(t, game.deal, record), game.variant);
    const isRemoved = removed.has(record.id);
    return html`<div class="saved">
      <button type="button" part="button" ?disabled=${isRemoved} @click=${() => resume(record)}>
        ${text(name)} <span class="aside" .textContent=${isRemoved ? t('removed') : sayMovesAndTime(t, game)}></span>
      </button>
      ${iconButton(isRemoved ? ICONS.undo : BIN, t(isRemoved ? 'putGameBack' : 'removeGame', { game: name }), () => setListed(record, isRemoved))}
    </div>`;
  };
  return html`<h3>${t('resume')}</h3>
    <div class="list">${games.map(entry)}</div>`;
}

const styles = css`
  .saved {
    display: flex;
    align-items: center;
    gap: 0.3em;
  }
  .saved > :first-child {
    flex: 1;
    min-width: 0;
  }
  .saved > :disabled {
    opacity: 0.55;
    cursor: default;
  }
`;

/** New game, where the site has locked the deal. */
const restartPanel = ({ owner, dialogs }: Pick<Ports, 'owner' | 'dialogs'>): Panel => ({
  title: wording('newGame'),
  body: (t) =>
    html`<p>${t('dealLocked')}</p>
      ${button(
        t('startOver'),
        dialogs.atTable(() => owner.restart()),
        'main',
      )}`,
});

export function newGamePanel(
  game: Pick<GameDescription, 'engine' | 'words' | 'dealing'>,
  { owner, may, dealer, announcer, dialogs }: Ports,
): Panel {
  if (!may().otherDeal) return restartPanel({ owner, dialogs });
  const { engine, words, dealing } = game;
  const { atTable, redraw } = dialogs;
  const games = unfinished(engine, owner.otherGames()).filter(
    ({ variant }) => may().otherVariant || variant === owner.game.variant,
  );
  const orderOf = ({ variant, difficulty }: DealOrder): DealOrder => ({
    variant,
    difficulty: dealing.hasDifficulties?.(variant) ? difficulty : undefined,
  });
  const { difficulty: chosen } = owner.settings;
  let order = orderOf({ variant: owner.game.variant, difficulty: chosen === 'any' ? undefined : chosen });
  let shown = GAMES_A_PAGE;
  let fault: FreecellError | undefined;

  const change = (changed: Partial<DealOrder>): void => {
    order = orderOf({ ...order, ...changed });
    redraw();
  };
  const random = atTable(() => {
    if (dealing.hasDifficulties?.(order.variant)) owner.changeSettings({ difficulty: order.difficulty ?? 'any' });
    dealer.deal(order);
  });
  const daily = atTable(() => dealer.pickUp(dailyOrigin(engine, today(), order.variant)));
  const resume = atTable(
    (record: SavedGame) => owner.resume(record) || announcer.notify({ text: wording('bad-state') }),
  );
  const removed = new Set<string>();
  const setListed = (record: SavedGame, isListed: boolean): void => {
    owner.setListed(record, isListed);
    removed[isListed ? 'delete' : 'add'](record.id);
    redraw();
  };
  /** Starts a game, or says why there is no such game. */
  const start = (originOf: () => Origin): void => {
    try {
      const origin = originOf();
      atTable(() => dealer.start(origin))();
    } catch (error) {
      if (!(error instanceof FreecellError)) throw error;
      fault = error;
      redraw();
    }
  };
  const restart = (): void =>
    order.variant === owner.game.variant
      ? atTable(() => owner.restart())()
      : start(() => withVariant(engine, owner.game.origin, order.variant));
  const numbered = (typed: string): void => start(() => readDeal(engine, typed, order.variant));
  const showMore = (): void => {
    shown += GAMES_A_PAGE;
    redraw();
  };
  const difficulties = (t: T): TemplateResult =>
    choice(
      t('difficulty'),
      [...DIFFICULTIES, ...(dealing.offersUnchecked ? (['unchecked'] as const) : [])].map((level) => [
        level,
        t(level ?? 'any'),
      ]),
      order.difficulty,
      (difficulty) => change({ difficulty }),
    );
  const variants = (t: T): TemplateResult => variantChoice(t, game, order.variant, (variant) => change({ variant }));
  const { hasRareVariants } = dealing;
  const sayDaily = (t: T): string => {
    const isWon = owner.dailyWins(order.variant);
    const n = streakOf(today(), isWon);
    const state = isWon(today()) ? t('dailyWon') : isDailyWaiting(owner, order.variant) ? t('dailyWaits') : '';
    return `${state} ${n ? t('dayStreak', { n }) : ''}`.trim() || '\u00a0';
  };
  const body = (t: T): TemplateResult =>
    html`${may().otherVariant && !hasRareVariants ? variants(t) : ''}
      ${dealing.hasDifficulties?.(order.variant) ? difficulties(t) : ''} ${button(t('randomDeal'), random, 'main')}
      <div class="row">
        ${button(t('daily'), daily, isDailyWaiting(owner, order.variant) ? 'waits' : '')}
        ${button(t('calendar'), () => dialogs.open('calendar', { variant: order.variant }))}${button(t('startOver'), restart)}
      </div>
      <p class="aside" .textContent=${sayDaily(t)}></p>
      ${may().otherVariant && hasRareVariants ? variants(t) : ''}
      ${form(
        'row',
        (field) => numbered(field('deal')),
        html`<label class="field">
            ${t('dealNumber')}
            <input
              name="deal"
              inputmode="numeric"
              autocomplete="off"
              aria-describedby="complaint"
              aria-invalid=${fault ? 'true' : 'false'}
            />
          </label>
          <button class="short" part="button">${t('play')}</button>`,
      )}
      ${complaint(fault && sayFault(t, fault))}
      ${games.length ? continuing(t, words, games.slice(0, shown), { removed, resume, setListed }) : ''}
      ${games.length > shown ? button(t('showMore', { n: games.length - shown }), showMore) : ''}`;
  return { title: wording('newGame'), styles, body };
}
