import { html, type ReactiveControllerHost, type TemplateResult } from 'lit';
import { originOf, type Engine } from '../core/engine.js';
import type { Position } from '../core/position.js';
import type { Score } from '../core/score.js';
import { markHelp, sayCaveats, sayDeal, sayGame, sayScore } from '../locale/phrases.js';
import type { Key, T } from '../locale/translate.js';
import type { Owner } from '../play/owner.js';
import type { Commands } from '../shell/commands.js';
import { button } from '../shell/controls.js';
import { Daily } from '../shell/daily.js';
import { locksOf, type Lockable, type Locks } from '../shell/locks.js';
import type { Questions } from '../shell/questions.js';

interface Ports {
  readonly owner: Pick<Owner, 'game' | 'settings'>;
  readonly questions: Pick<Questions, 'hasCoach' | 'ask' | 'signal'>;
  readonly daily: Pick<Daily, 'week'>;
  readonly commands: Pick<Commands, 'nextGame' | 'open'>;
}

/** A win with help beats no score without it. Otherwise fewer moves are better, and then less time. A link gives the time in whole seconds. */
function compare(t: T, own: Score, other: Score): string {
  const lead =
    own.assisted && !other.assisted
      ? -1
      : other.moveCount - own.moveCount || Math.floor(other.elapsed / 1000) - Math.floor(own.elapsed / 1000);
  const score = markHelp(t, sayScore(t, other), other);
  return t(lead > 0 ? 'scoreBeaten' : lead < 0 ? 'scoreMissed' : 'scoreTied', { score });
}

const RECORDS = new Map<string, Key>([
  ['moves', 'recordMoves'],
  ['time', 'recordTime'],
]);

/** Gives what draws the win panel. */
export function winPanel(
  host: ReactiveControllerHost & Lockable,
  engine: Engine,
  ports: Ports,
): (t: T) => TemplateResult {
  const { owner, questions } = ports;
  /** The par of each start. A search that is under way has none. */
  const counts = new WeakMap<Position, number | undefined>();
  async function count(start: Position): Promise<void> {
    const { signal } = questions;
    counts.set(start, undefined);
    const par = await questions.ask(({ teacher }) => teacher.par(start, { signal }), signal);
    if (par) counts.set(start, par);
    else if (signal.aborted) counts.delete(start);
    host.requestUpdate();
  }
  return (t) => {
    const { start } = owner.game.origin;
    if (questions.hasCoach && !counts.has(start)) void count(start);
    return view(t, engine, ports, locksOf(host), counts.get(start));
  };
}

function sayPar(t: T, moveCount: number, par: number): string {
  const lead = par - moveCount;
  return `${t('solverCount', { n: par })} · ${t(lead > 0 ? 'underPar' : lead ? 'overPar' : 'onPar', { n: Math.abs(lead) })}`;
}

/** It takes the focus itself, not its first button, which the key that won the game might still press. */
function view(
  t: T,
  engine: Engine,
  { owner, questions, commands, daily }: Ports,
  locks: Locks,
  par?: number,
): TemplateResult {
  const { game, settings } = owner;
  const { hasCoach } = questions;
  const { open, nextGame } = commands;
  const score = settings.showScore ? game.score : undefined;
  const isByNumber = !locks.deal && !game.tally.random && !game.tally.daily;
  const nextNumber = isByNumber && game.deal && game.deal < engine.lastDeal && game.deal + 1;
  const { moveCount, elapsed, isSolversWork } = game;
  const { challenge, assisted, imported, records, finished } = game.tally;
  // The solver's line is there from the start, so that no button moves under a finger when its count comes.
  const solverLine = par ? sayPar(t, moveCount, par) : '\u00a0';
  return html`<div class="win sheet" part="dialog win" role="group" aria-labelledby="won" tabindex="-1">
    <h2 id="won">${t(isSolversWork ? 'solved' : 'won')}</h2>
    ${isSolversWork && !finished ? html`<p class="aside">${t('notCounted')}</p>` : ''}
    ${records ? html`<p class="record">${t(RECORDS.get(records) ?? 'recordBoth')}</p>` : ''}
    <p><b>${sayScore(t, game)}</b></p>
    ${score === undefined ? '' : html`<p>${t('score', { n: score })}</p>`}
    ${hasCoach && !isSolversWork ? html`<p class="aside" .textContent=${solverLine}></p>` : ''}
    <p class="aside">${[sayGame(t, game.deal, game.tally), ...sayCaveats(t, game.tally)].join(' · ')}</p>
    ${challenge && !imported && !isSolversWork ? html`<p class="aside">${compare(t, { moveCount, elapsed, assisted }, challenge)}</p>` : ''}
    ${game.tally.daily && !isSolversWork ? daily.week(t) : ''}
    <slot name="win"></slot>
    <div class="row">
      ${button(t(locks.deal ? 'startOver' : 'nextGame'), () => nextGame(), 'main')}
      ${nextNumber ? button(sayDeal(t, nextNumber), () => nextGame(originOf(engine, nextNumber, game.variant))) : ''}
      ${hasCoach ? button(t('review'), () => open('review')) : ''} ${button(t('share'), () => open('share'))}
    </div>
  </div>`;
}
