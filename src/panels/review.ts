import { html, type TemplateResult } from 'lit';

import type { Coach } from '../coach/coach.js';
import type { Moment } from '../coach/moments.js';
import type { Review } from '../coach/review.js';
import type { Tip } from '../coach/strategy.js';
import { usesStock } from '../core/position.js';
import { parseState } from '../formats/state.js';
import { sketchMove } from '../locale/moves.js';
import { sayGame } from '../locale/phrases.js';
import { Game as PlayedGame } from '../play/game.js';
import { mayOpen } from '../play/permissions.js';
import type { Subject } from '../shell/dialogs.js';
import type { T, Wording } from '../locale/translate.js';
import { sayRemarks, sayTip, teach, type LearnKey } from '../advice/tips.js';
import { button } from '../shell/controls.js';
import type { GameDescription } from '../games/description.js';

import { Tableau } from '../table/tableau.js';
import { chart, PINS } from './chart.js';
import { diagram } from './diagram.js';
import type { Panel, PanelPorts } from './dialog.js';
import { reviewStyles } from './styles/review.js';

type Game = Pick<GameDescription, 'engine' | 'layout' | 'words'>;

type Ports = Pick<PanelPorts, 'owner' | 'may' | 'advisor' | 'practice' | 'announcer' | 'dialogs'>;

/** How a move is marked on the diagram, and what it is called. */
type Labelled = readonly [mark: 'played' | 'better', label: LearnKey];

const TITLES = { lost: 'lostAt', unlucky: 'unluckyAt', wasteful: 'wastedAt', loop: 'loopAt', only: 'foundAt' } as const;

const canBeTried = ({ kind }: Moment): boolean => kind === 'lost' || kind === 'wasteful';

/** What the sheet needs beside the review. `revealed` holds the moments whose answers the player has asked to see. */
interface Context extends Ports {
  readonly game: Game;
  readonly past?: string;
  readonly revealed: Set<Moment>;
}

function moveView(t: T, { words }: Game, moment: Moment, [mark, label]: Labelled, tip: Tip, more = ''): TemplateResult {
  const { position, played, answer } = moment;
  const { text, spoken } = sayTip(words, position, tip);
  const sketches = [played, answer.move].map((move) => (usesStock(move) ? move : sketchMove(t, position, move)));
  const areAlike = played !== answer.move && sketches[0] === sketches[1];
  const columns = areAlike ? ` (${t('column', { n: tip.move.from })} → ${t('column', { n: tip.move.to })})` : '';
  return html`<p>
    <b class="key ${mark}">${teach(label)(t)}</b>
    <span aria-hidden="true">${text(t)}${columns}</span><span class="unseen">${spoken(t)}</span> ${more}
  </p>`;
}

function momentView(t: T, context: Context, moments: readonly Moment[], index: number): TemplateResult {
  const { game, owner, dialogs, practice, past, revealed } = context;
  const moment = moments[index];
  const { kind, position, moveCount, played, answer, why } = moment;
  const isPraise = kind === 'only';
  const showsAnswer = kind === 'unlucky' || revealed.has(moment);
  const retry = dialogs.atTable(() => practice.tryMoments(moments.slice(index).filter(canBeTried), past));
  const show = dialogs.atTable(() => practice.showMoment(moment, past));
  const reveal = (): void => {
    revealed.add(moment);
    dialogs.redraw();
  };
  const marks = { ...(!isPraise && { played }), ...((isPraise || showsAnswer) && { better: answer.move }) };
  const better = moveView(t, game, moment, ['better', kind === 'unlucky' ? 'luckyMove' : 'betterMove'], answer);
  const ways = html`<div class="row">
      ${button(t('tryAgain'), retry, index ? '' : 'main')}${button(t('showMe'), show)}
    </div>
    <details @toggle=${reveal}>
      <summary>${teach('theAnswer')(t)}</summary>
      ${better}
    </details>`;
  return html`<section class="moment">
    <h3><b class="pin" aria-hidden="true">${PINS[index]}</b>${teach(TITLES[kind], { n: moveCount + 1 })(t)}</h3>
    <div class="stack">
      ${moveView(t, game, moment, [isPraise ? 'better' : 'played', 'youPlayed'], { move: played }, sayRemarks(t, why))}
      ${canBeTried(moment) ? ways : kind === 'unlucky' ? better : ''}
    </div>
    ${diagram(t, new Tableau(game, position, owner.settings.leftHanded), marks)}
  </section>`;
}

/** What there is to say where no moment tells of the loss, or none tells of a mistake. */
function summaryOf({ turn, moments, isClean }: Review): Wording | undefined {
  if (turn)
    return moments[0]?.moveCount === turn.winnable
      ? undefined
      : teach(turn.lost ? 'lostBy' : 'lostFromStart', { n: turn.lost });
  if (moments.some(({ kind }) => kind !== 'only')) return undefined;
  return teach(isClean ? 'playedWell' : 'noMoments');
}

function sheet(t: T, context: Context, moveCount: number, review: Review, par?: number): TemplateResult {
  const { moments } = review;
  const summary = summaryOf(review);
  return html`<p><b>${t('moveCount', { n: moveCount })}</b>${par ? ` · ${t('solverCount', { n: par })}` : ''}</p>
    ${moveCount ? chart(t, review) : ''} ${summary && html`<p>${summary(t)}</p>`}
    ${moments.map((_, index) => momentView(t, context, moments, index))}`;
}

/** The button that goes on with a past game if it is still saved, and else deals it again. */
function playAgain(t: T, { owner, may, dialogs }: Ports, id: string, { origin, variant }: PlayedGame): unknown {
  const saved = owner.otherGames().find((record) => record.id === id);
  const play = dialogs.atTable(() => (saved && owner.resume(saved)) || owner.start(origin));
  return mayOpen(may(), owner.game.variant, variant) ? button(t(saved ? 'resume' : 'startOver'), play) : '';
}

/** Throws `bad-state` if the past game is damaged. */
export async function reviewPanel(game: GameDescription, ports: Ports, { past }: Subject): Promise<Panel | undefined> {
  const { owner, may, advisor, announcer, dialogs } = ports;
  if (!may().advice) return undefined;
  await game.texts.guide?.load();
  const record = owner.pastGames.find(({ id }) => id === past);
  const earlier = record && new PlayedGame(game.engine, parseState(game.engine, record.state));
  const { start, played: steps } = (earlier ?? owner.game).history;
  const { auto = [], solverMoves = [] } = owner.game.tally;
  const context = { ...ports, game, past, revealed: new Set<Moment>() };
  const work = new AbortController();
  const { signal } = work;
  const closed = (): void => work.abort();
  const close = (): unknown => dialogs.current?.closed === closed && dialogs.close();
  const study = async ({ teacher }: Coach): Promise<[Review, number | undefined]> => [
    await teacher.review({ start, steps, excused: record?.excused ?? [...auto, ...solverMoves] }, { signal }),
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
    if (result && earlier) owner.noteHelpWith(earlier);
    else if (result) owner.noteReview();
    if (result?.[0].turn && !earlier) owner.noteLoss();
  });
  return {
    title: (t) => (earlier ? `${t('review')}: ${sayGame(t, earlier.deal, {})}` : t('review')),
    wide: true,
    styles: reviewStyles,
    closed,
    body: (t) =>
      html`${found ? sheet(t, context, steps.length, ...found) : html`<p role="status">${t('thinking')}</p>`}
      ${record && earlier && playAgain(t, ports, record.id, earlier)}`,
  };
}
