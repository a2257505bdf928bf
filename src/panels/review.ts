import { html, type TemplateResult } from 'lit';
import type { Coach } from '../coach/coach.js';
import type { Moment } from '../coach/moments.js';
import type { Review } from '../coach/review.js';
import type { Tip } from '../coach/strategy.js';
import type { TurningPoint } from '../coach/turning-point.js';
import type { Position } from '../core/position.js';
import { wording, type T, type Wording } from '../locale/translate.js';
import { sayRemarks, teach, type LearnKey } from '../advice/tips.js';
import { button } from '../shell/controls.js';
import type { GameDescription } from '../games/description.js';
import { sayTip } from '../advice/tips.js';
import { Tableau } from '../table/tableau.js';
import { chart, PINS } from './chart.js';
import { diagram } from './diagram.js';
import type { Panel, PanelPorts } from './dialog.js';
import { reviewStyles } from './styles/review.js';

type Game = Pick<GameDescription, 'engine' | 'layout' | 'words'>;

type Ports = Pick<PanelPorts, 'owner' | 'may' | 'advisor' | 'practice' | 'announcer' | 'dialogs'>;

/** How a move is marked on the diagram, and what it is called. */
type Labelled = readonly [mark: 'played' | 'better', label: LearnKey];

const TITLES = { lost: 'lostAt', unlucky: 'unluckyAt', wasteful: 'wastedAt', only: 'foundAt' } as const;

const canBeTried = ({ kind }: Moment): boolean => kind === 'lost' || kind === 'wasteful';

function moveView(
  t: T,
  { words }: Game,
  position: Position,
  [mark, label]: Labelled,
  tip: Tip,
  more = '',
): TemplateResult {
  const { text, spoken } = sayTip(words, position, tip);
  return html`<p>
    <b class="key ${mark}">${teach(label)(t)}</b>
    <span aria-hidden="true">${text(t)}</span><span class="unseen">${spoken(t)}</span> ${more}
  </p>`;
}

function momentView(t: T, game: Game, ports: Ports, moments: readonly Moment[], index: number): TemplateResult {
  const { owner, dialogs, practice } = ports;
  const { kind, position, moveCount, played, answer, why } = moments[index];
  const isPraise = kind === 'only';
  const retry = dialogs.atTable(() => practice.tryMoments(moments.slice(index).filter(canBeTried)));
  return html`<section class="moment">
    <h3><b class="pin" aria-hidden="true">${PINS[index]}</b>${teach(TITLES[kind], { n: moveCount + 1 })(t)}</h3>
    ${diagram(t, new Tableau(game, position, owner.settings.leftHanded), { ...(!isPraise && { played }), better: answer.move })}
    <div class="stack">
      ${moveView(t, game, position, [isPraise ? 'better' : 'played', 'youPlayed'], { move: played }, sayRemarks(t, why))}
      ${isPraise ? '' : moveView(t, game, position, ['better', kind === 'unlucky' ? 'luckyMove' : 'betterMove'], answer)}
      ${canBeTried(moments[index]) ? button(t('tryAgain'), retry, index ? '' : 'main') : ''}
    </div>
  </section>`;
}

/** What there is to say where no moment tells of the loss, or there is no moment at all. */
function summaryOf(turn: TurningPoint | undefined, moments: readonly Moment[]): Wording | undefined {
  if (!turn) return moments.length ? undefined : teach('noMoments');
  if (moments[0]?.moveCount === turn.winnable) return undefined;
  return teach(turn.lost ? 'lostBy' : 'lostFromStart', { n: turn.lost });
}

function sheet(t: T, game: Game, ports: Ports, review: Review, par?: number): TemplateResult {
  const { moveCount } = ports.owner.game;
  const { moments, turn } = review;
  const summary = summaryOf(turn, moments);
  return html`<p><b>${t('moveCount', { n: moveCount })}</b>${par ? ` · ${t('solverCount', { n: par })}` : ''}</p>
    ${moveCount ? chart(t, review) : ''} ${summary && html`<p>${summary(t)}</p>`}
    ${moments.map((_, index) => momentView(t, game, ports, moments, index))}`;
}

export async function reviewPanel(game: GameDescription, ports: Ports): Promise<Panel | undefined> {
  const { owner, may, advisor, announcer, dialogs } = ports;
  if (!may().advice) return undefined;
  await game.texts.guide?.load();
  const { start, played: steps } = owner.game.history;
  const { auto = [], solverMoves = [] } = owner.game.tally;
  const work = new AbortController();
  const { signal } = work;
  const closed = (): void => work.abort();
  const close = (): unknown => dialogs.current?.closed === closed && dialogs.close();
  const study = async ({ teacher }: Coach): Promise<[Review, number | undefined]> => [
    await teacher.review({ start, steps, excused: [...auto, ...solverMoves] }, { signal }),
    await teacher.par(start, { signal }),
  ];
  let found: [Review, number | undefined] | undefined;
  // It is a review of this position, and closes if that changes.
  owner.signal.addEventListener('abort', close, { signal });
  const fail = (why: Wording): void => {
    close();
    announcer.notify({ text: why });
  };
  void advisor.ask(study, signal, fail).then((result) => {
    found = result;
    dialogs.redraw();
    if (result) owner.noteReview();
    if (result?.[0].turn) owner.noteLoss();
  });
  return {
    title: wording('review'),
    wide: true,
    styles: reviewStyles,
    closed,
    body: (t) => (found ? sheet(t, game, ports, ...found) : html`<p role="status">${t('thinking')}</p>`),
  };
}
