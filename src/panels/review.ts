import { html, type TemplateResult } from 'lit';
import type { Point, Review } from '../coach/review.js';
import type { Card } from '../core/cards.js';
import type { Step } from '../core/engine.js';
import type { Position } from '../core/position.js';
import { letterOf } from '../locale/phrases.js';
import { type T, wording } from '../locale/translate.js';
import type { Owner } from '../play/owner.js';
import type { Announcer } from '../shell/announcer.js';
import type { GameDescription, Words } from '../shell/description.js';
import type { Questions } from '../shell/questions.js';
import { Tableau } from '../table/tableau.js';
import type { InDialog, Panel } from './dialog.js';
import { reviewStyles } from './styles/review.js';

interface Ports {
  readonly owner: Pick<Owner, 'game' | 'assist' | 'goTo'>;
  readonly questions: Pick<Questions, 'ask' | 'signal'>;
  readonly announcer: Pick<Announcer, 'notify'>;
  readonly dialogs: InDialog;
}

interface Sheet extends Pick<Words, 'sayMove'> {
  readonly start: Position;
  readonly steps: readonly Step[];
  /** The indexes of the steps that the game made for the player. */
  readonly auto: readonly number[];
  readonly review: Review;
  readonly tableauOf: (position: Position) => Tableau;
  readonly playFrom: (moveCount: number) => void;
}

const PLACE_KEYS = {
  cell: 'placeCell',
  column: 'placeColumn',
  foundation: 'placeHome',
  stock: 'placeStock',
  waste: 'placeStock',
} as const;
const KINDS = { good: 'onCourse', wasteful: 'wastedMoves', lost: 'lostMoves', unknown: 'unknownMoves' } as const;
const PLACES = {
  placeCell: 'M-7-9H7V9H-7zm2 2V7H5V-7z',
  placeColumn: 'M-6-9H6v3H-6zm3 7h6v4h4L0 9-7 2h4z',
  placeStock: 'M-8-5H4V9H-8zm4-4H8V5H6V-7H-4z',
  placeHome: 'M-9 0 0-9l9 9H6v8H-6V0z',
};

const placeIcon = (place: keyof typeof PLACES): TemplateResult =>
  html`<svg class="place" viewBox="-11 -11 22 22"><path d=${PLACES[place]} /></svg>`;

const kindOf = ({ verdict, wasted }: Point): keyof typeof KINDS =>
  verdict === 'winnable' ? (wasted ? 'wasteful' : 'good') : verdict;

const before = (start: Position, steps: readonly Step[], index: number): Position =>
  steps[index - 1]?.position ?? start;

const chip = (t: T, card: Card): TemplateResult =>
  html`<span class="chip ${card[1]}"
    >${letterOf(t, card)}<svg viewBox="-11 -11 22 22"><use href="#${card[1]}" /></svg
  ></span>`;

/** A move at a glance: its card, then the card it lands on or the kind of place it goes to. */
function sketch(t: T, tableau: Tableau, { move, cards }: Step): TemplateResult {
  const pile = tableau.pileAt(tableau.landing(move));
  if (pile.kind === 'stock' || pile.kind === 'waste')
    return html`<span class="sketch" aria-hidden="true">${placeIcon('placeStock')}</span>`;
  const base = pile.kind === 'column' && pile.cards.at(-1)?.face;
  const place = PLACE_KEYS[pile.kind];
  return html`<span class="sketch" aria-hidden="true"
    >${chip(t, cards[0])}${'›'}${base ? chip(t, base) : placeIcon(place)}</span
  >`;
}

function remarkOn(t: T, { turn }: Review, { moveCount, wasted }: Point): string {
  const isFatal = turn?.lost === moveCount && turn.winnable === moveCount - 1;
  return isFatal ? t(turn.isBadLuck ? 'badLuckHere' : 'lostHere') : wasted ? t('wasted', { n: wasted }) : '';
}

/** A picture for the pointer. The list of moves below it does the same for the keyboard and the screen reader. */
function timeline(t: T, { review, playFrom }: Sheet): TemplateResult {
  const points = review.points.slice(1);
  const tallest = Math.max(1, ...points.map(({ remaining = 0 }) => remaining));
  const kinds = [...new Set(points.map(kindOf))];
  return html`<div class="timeline" role="img" aria-label=${t('timeline')}>
      ${points.map(
        (point) =>
          html`<span
            class=${kindOf(point)}
            title="${point.moveCount} ${remarkOn(t, review, point)}"
            .style=${`--height:${(point.remaining ?? tallest) / tallest}`}
            @click=${() => playFrom(point.moveCount - 1)}
          ></span>`,
      )}
    </div>
    <p class="legend aside">${kinds.map((kind) => html`<span class=${kind}>${t(KINDS[kind])}</span>`)}</p>
    <p class="aside">${t(review.stride > 1 ? 'timelineSampled' : 'timelineHelp', { n: review.stride })}</p>`;
}

function playedMove(t: T, { start, steps, review, playFrom, sayMove, tableauOf }: Sheet, point: Point): TemplateResult {
  const index = point.moveCount - 1;
  const position = before(start, steps, index);
  const remark = remarkOn(t, review, point);
  const label = `${t('playFrom', { n: point.moveCount, move: sayMove(t, position, steps[index].move) })} ${remark}`;
  return html`<li>
    <button type="button" class=${kindOf(point)} part="button" title=${label} @click=${() => playFrom(index)}>
      <span class="unseen">${label}</span>
      <small aria-hidden="true">${point.moveCount}</small>${sketch(t, tableauOf(position), steps[index])}
      <b aria-hidden="true">${point.wasted ? `+${point.wasted}` : remark && '×'}</b>
    </button>
  </li>`;
}

function bestMove(t: T, { start, sayMove, tableauOf }: Sheet, line: readonly Step[], index: number): TemplateResult {
  const position = before(start, line, index);
  const label = sayMove(t, position, line[index].move);
  return html`<li>
    <span role="img" aria-label=${label} title=${label}
      ><small>${index + 1}</small>${sketch(t, tableauOf(position), line[index])}</span
    >
  </li>`;
}

function sheet(t: T, props: Sheet): TemplateResult {
  const { steps, auto, review } = props;
  const { turn, best, points } = review;
  const { piles } = props.tableauOf(before(props.start, steps, steps.length));
  const places = new Set(piles.map(({ kind }) => PLACE_KEYS[kind]));
  // The solver's line would give away the cards that are still face down.
  const shown = piles.every(({ cards }) => cards.every(({ face }) => face)) ? best : undefined;
  const loss = turn && (turn.lost ? (turn.winnable === turn.lost - 1 ? 'lostAt' : 'lostBy') : 'lostFromStart');
  return html`${loss && html`<p>${t(turn.isBadLuck ? 'badLuckAt' : loss, { n: turn.lost })}</p>`}
    ${steps.length ? timeline(t, props) : ''}
    <p class="legend aside" aria-hidden="true">
      ${[...places].map((place) => html`<i>${placeIcon(place)}${t(place)}</i>`)}
    </p>
    <div class="lines">
      <h3>
        ${t('yours')}: ${steps.length - auto.length}
        ${auto.length ? html`<br /><small class="aside">${t('madeForYou', { n: auto.length })}</small>` : ''}
      </h3>
      <ol>
        ${points.slice(1).map((point) => (auto.includes(point.moveCount - 1) ? '' : playedMove(t, props, point)))}
      </ol>

      ${
        best &&
        html`<h3>${t('bestFound')}: ${best.length}</h3>
          ${
            shown
              ? html`<ol>
                  ${shown.map((_, index) => bestMove(t, props, shown, index))}
                </ol>`
              : html`<p class="aside">${t('bestHidden')}</p>`
          }`
      }
    </div>`;
}

/** The player is not blamed for a move that the game made. */
const excusing = (review: Review, auto: readonly number[]): Review => ({
  ...review,
  points: review.points.map((point) => (auto.includes(point.moveCount - 1) ? { ...point, wasted: 0 } : point)),
});

export function reviewPanel(
  game: Pick<GameDescription, 'engine' | 'layout' | 'words'>,
  { owner, questions, announcer, dialogs }: Ports,
): Panel {
  const { history, tally } = owner.game;
  const work = new AbortController();
  const { signal } = work;
  const closed = (): void => work.abort();
  const close = (): unknown => dialogs.current?.closed === closed && dialogs.close();
  const props = {
    start: history.start,
    steps: history.played,
    auto: tally.auto?.filter((index) => index < history.cursor) ?? [],
    tableauOf: (position: Position) => new Tableau(game, position),
    sayMove: game.words.sayMove,
    playFrom: dialogs.atTable((moveCount: number) => owner.goTo(moveCount)),
  };
  let review: Review | undefined;
  // It is a review of this position, and closes if that changes.
  questions.signal.addEventListener('abort', close, { signal });
  void questions
    .ask((coach) => coach.review(props.start, props.steps, signal), signal)
    .then((result) => {
      if (signal.aborted) return;
      review = result && excusing(result, props.auto);
      dialogs.redraw();
      if (result) return owner.assist();
      close();
      announcer.notify({ text: wording('solver-unavailable') });
    });
  return {
    title: wording('review'),
    wide: true,
    styles: reviewStyles,
    closed,
    body: (t) => (review ? sheet(t, { ...props, review }) : html`<p role="status">${t('thinking')}</p>`),
  };
}
