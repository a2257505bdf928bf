import { css, html, nothing, type TemplateResult } from 'lit';
import { dateOf } from '../core/dates.js';
import { type Labels, originOf } from '../core/engine.js';
import { formatTime, markHelp, sayGame, sayMovesAndTime } from '../locale/phrases.js';
import { wording, type T } from '../locale/translate.js';
import { button, text } from '../shell/controls.js';
import type { Dealing, GameDescription } from '../games/description.js';
import { mayOpen } from '../play/permissions.js';
import { formatState, parseState, startOf } from '../formats/state.js';
import { PAST_GAMES_KEPT, type PastGame } from '../storage/past.js';
import type { Result } from '../storage/result.js';
import type { Totals } from '../storage/totals.js';
import type { Panel, PanelPorts } from './dialog.js';
import { variantChoice } from './fields.js';
import { costliestHabit, parChart, progressStyles } from './progress.js';
import { preferenceStyles } from './styles/preferences.js';

type Ports = Pick<PanelPorts, 'owner' | 'may' | 'practice' | 'dialogs'>;

const NONE = '—';
const FIRST_GAMES_SHOWN = 10;

const styles = css`
  ${preferenceStyles}${progressStyles}
`;

const labelsOf = ({ daily }: Result): Labels => ({ daily: daily === undefined ? undefined : dateOf(daily) });

function figures(t: T, totals: Totals, results: readonly Result[], hasScore: boolean): TemplateResult {
  const { played, won, streak, bestStreak, bestTime, fewestMoves } = totals;
  // Only these can set a record.
  const ownWins = results.flatMap(({ win }) => (win && !win.assisted && !win.imported ? win : []));
  const average = ownWins.reduce((sum, { elapsed }) => sum + elapsed / ownWins.length, 0);
  const bestScore = ownWins.reduce((best, { score = 0 }) => Math.max(best, score), 0);
  const rows = [
    ['played', played],
    ['gamesWon', won],
    ['winRate', played ? `${Math.round((100 * won) / played)}%` : NONE],
    ['streak', streak],
    ['bestStreak', bestStreak],
    ['bestTime', bestTime ? formatTime(bestTime) : NONE],
    ['averageTime', average ? formatTime(average) : NONE],
    ['fewestMoves', fewestMoves || NONE],
    ...(hasScore ? ([['bestScore', bestScore || NONE]] as const) : []),
  ] as const;
  return html`<dl class="figures">
    ${rows.map(
      ([key, value]) =>
        html`<div>
          <dt>${t(key)}</dt>
          <dd .textContent=${String(value)}></dd>
        </div>`,
    )}
  </dl>`;
}

function history(
  t: T,
  results: readonly Result[],
  { classicDeals = 0 }: Dealing,
  inHand: string,
  shown: number,
  pressOf: (result: Result) => (() => unknown) | undefined,
): TemplateResult {
  const won = new Set(results.filter(({ deal, win }) => win && deal <= classicDeals).map(({ deal }) => deal));
  const recent = results
    .filter(({ deal }) => deal)
    .slice(-shown)
    .reverse();
  const entry = (result: Result): TemplateResult => {
    const { id, deal, win } = result;
    const outcome = win ? markHelp(t, sayMovesAndTime(t, win), win) : t(id === inHand ? 'inPlay' : 'notWon');
    const label = html`${text(sayGame(t, deal, labelsOf(result)))} <span class="aside" .textContent=${outcome}></span>`;
    const press = pressOf(result);
    return press ? button(label, press) : html`<p>${label}</p>`;
  };
  const counts = { last: classicDeals.toLocaleString(t.language), n: won.size.toLocaleString(t.language) };
  return html`${classicDeals ? html`<p .textContent=${t('classicWon', counts)}></p>` : ''}
  ${
    recent.length
      ? html`<h3>${t('recent')}</h3>
          <div class="list">${recent.map(entry)}</div>`
      : ''
  }`;
}

export async function statisticsPanel(game: GameDescription, { owner, may, practice, dialogs }: Ports): Promise<Panel> {
  const { engine, solver, texts } = game;
  const { pastGames } = owner;
  const coaches = Boolean(solver?.hasPuzzles) && may().advice && pastGames.length > 0;
  // With the connection gone, the figures still show.
  const hasProgress = coaches && Boolean(await texts.guide?.load().catch(() => undefined));
  let { variant } = owner.game;
  let shown = FIRST_GAMES_SHOWN;
  const showMore = (): void => {
    shown = PAST_GAMES_KEPT;
    dialogs.redraw();
  };
  const upToLoss = ({ state, lostAt }: PastGame): string => {
    const { origin, moves } = parseState(engine, state);
    return formatState(engine, origin, moves.slice(0, lostAt));
  };
  const practise = dialogs.atTable((games: PastGame[]) => practice.tryMistakes(games.map(upToLoss), 'statistics'));
  const progress = (t: T): unknown[] => [
    parChart(t, owner.results(variant)),
    costliestHabit(
      t,
      pastGames.filter(({ state }) => startOf(state)?.variant === variant),
      practise,
    ),
  ];
  /** Goes on with that very game if it is still saved, and else starts its deal. */
  const replay = dialogs.atTable((result: Result) => {
    const saved = owner.otherGames().find(({ id }) => id === result.id);
    if ((result.id === owner.game.id && !result.win) || (saved && owner.resume(saved))) return;
    owner.start({ ...originOf(game.engine, result.deal, variant), ...labelsOf(result) });
  });
  function pressOf(result: Result): (() => unknown) | undefined {
    const isInHand = result.id === owner.game.id;
    if (may().advice && (result.win || !isInHand) && pastGames.some(({ id }) => id === result.id))
      return () => dialogs.open('review', { past: result.id });
    return mayOpen(may(), owner.game.variant, variant) ? () => replay(result) : undefined;
  }
  const hiddenCount = (): number => Math.min(owner.results(variant).length, PAST_GAMES_KEPT) - shown;
  /** Whether the player is being asked to confirm a reset. */
  let asking = false;
  const ask = (now: boolean): void => {
    asking = now;
    dialogs.redraw();
  };
  const choose = (chosen: number): void => {
    variant = chosen;
    ask(false);
  };
  const erase = (): void => {
    owner.eraseResults(variant);
    choose(variant);
  };
  // One button both asks and backs out, so a double press erases nothing, and the focus stays where it is.
  const body = (t: T): TemplateResult =>
    html`${variantChoice(t, game, variant, choose)}
      ${figures(t, owner.totals(variant), owner.results(variant), Boolean(game.engine.score))}
      ${hasProgress ? progress(t) : ''}
      ${history(t, owner.results(variant), game.dealing, owner.game.won ? '' : owner.game.id, shown, pressOf)}
      ${hiddenCount() > 0 ? button(t('showMore', { n: hiddenCount() }), showMore) : ''}
      <div class="reset">
        <div role="alert">
          ${
            asking
              ? html`<div class="question">
                  <p>${t('confirmReset')}</p>
                  ${button(t('erase'), erase, 'grave')}
                </div>`
              : nothing
          }
        </div>
        ${button(t(asking ? 'keep' : 'reset'), () => ask(!asking))}
      </div>`;
  return { title: wording('statistics'), styles, body };
}
