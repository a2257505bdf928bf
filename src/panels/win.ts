import { html, type ReactiveControllerHost, type TemplateResult } from 'lit';
import { originOf, type Engine } from '../core/engine.js';
import type { Position } from '../core/position.js';
import type { MovesAndTime } from '../core/moves-and-time.js';
import { markHelp, sayCaveats, sayDeal, sayGame, sayMovesAndTime } from '../locale/phrases.js';
import type { Key, T } from '../locale/translate.js';
import { dailyWeek } from '../dealing/daily.js';
import { button } from '../shell/controls.js';
import type { Totals } from '../storage/totals.js';
import type { PanelPorts } from './dialog.js';

type Ports = Pick<PanelPorts, 'owner' | 'may' | 'advisor' | 'dealer' | 'dialogs'>;

/** A win with help beats no score without it. Otherwise fewer moves are better, and then less time. A link gives the time in whole seconds. */
function compare(t: T, own: MovesAndTime, other: MovesAndTime): string {
  const lead =
    own.assisted && !other.assisted
      ? -1
      : other.moveCount - own.moveCount || Math.floor(other.elapsed / 1000) - Math.floor(own.elapsed / 1000);
  const score = markHelp(t, sayMovesAndTime(t, other), other);
  return t(lead > 0 ? 'scoreBeaten' : lead < 0 ? 'scoreMissed' : 'scoreTied', { score });
}

const RECORDS = new Map<string, Key>([
  ['moves', 'recordMoves'],
  ['time', 'recordTime'],
]);

/** Gives the function that draws the win panel. */
export function winPanel(
  host: ReactiveControllerHost,
  engine: Engine,
  ports: Ports,
): (t: T, isAlone: boolean) => TemplateResult {
  const { owner, may, advisor } = ports;
  /** The par of each start. It is undefined while the search is under way. */
  const pars = new WeakMap<Position, number | undefined>();
  /** The start of the one game whose panel says what par is. */
  let explaining: Position | undefined;
  async function findPar(start: Position): Promise<void> {
    const { signal } = owner;
    if (!owner.game.isSolversWork && owner.isNewTerm('par')) explaining = start;
    pars.set(start, undefined);
    const par = await advisor.ask(({ teacher }) => teacher.par(start, { signal }), signal);
    if (par) pars.set(start, par);
    else if (signal.aborted) pars.delete(start);
    const { id, deal, variant } = owner.game;
    const result = deal && owner.results(variant, deal).find((each) => each.id === id);
    if (par && result && result.win) owner.notePar(variant, result, par);
    host.requestUpdate();
  }
  return (t, isAlone) => {
    const { start } = owner.game.origin;
    if (may().advice && !pars.has(start)) void findPar(start);
    return view(t, engine, ports, { par: pars.get(start), explains: start === explaining, isAlone });
  };
}

function sayRecord(t: T, { streak, played, won }: Totals): string {
  return `${t('winsInARow', { n: streak })} · ${t('shareWon', { n: Math.round((100 * won) / played) })}`;
}

function sayPar(t: T, moveCount: number, par: number): string {
  const lead = par - moveCount;
  return `${t('solverCount', { n: par })} · ${t(lead > 0 ? 'underPar' : lead ? 'overPar' : 'onPar', { n: Math.abs(lead) })}`;
}

/** It takes the focus itself, not its first button, which the key that won the game might still press. */
function view(
  t: T,
  engine: Engine,
  { owner, may, dealer, dialogs: { open } }: Ports,
  { par, explains, isAlone }: { par?: number; explains: boolean; isAlone: boolean },
): TemplateResult {
  const { game, settings } = owner;
  const { advice, otherDeal } = may();
  const score = settings.showScore ? game.score : undefined;
  const isByNumber = otherDeal && !game.tally.random && !game.tally.daily;
  const nextNumber = isByNumber && game.deal && game.deal < engine.lastDeal && game.deal + 1;
  const { moveCount, elapsed, isSolversWork } = game;
  const { challenge, assisted, imported, records, finished } = game.tally;
  const totals = game.deal && !isSolversWork ? owner.totals(game.variant) : undefined;
  // The solver's line is there from the start, so that no button moves under a finger when its count comes.
  const solverLine = par ? sayPar(t, moveCount, par) : '\u00a0';
  return html`<div
    class="win sheet ${isAlone ? 'alone' : ''}"
    part="dialog win"
    role="group"
    aria-labelledby="won"
    tabindex="-1"
  >
    <h2 id="won">${t(isSolversWork ? 'solved' : 'won')}</h2>
    ${isSolversWork && !finished ? html`<p class="aside">${t('notCounted')}</p>` : ''}
    ${records ? html`<p class="record">${t(RECORDS.get(records) ?? 'recordBoth')}</p>` : ''}
    <p><b>${sayMovesAndTime(t, game)}</b></p>
    ${score === undefined ? '' : html`<p>${t('score', { n: score })}</p>`}
    ${advice && !isSolversWork ? html`<p class="aside" .textContent=${solverLine}></p>` : ''}
    ${advice && explains ? html`<p class="aside">${t('parNote')}</p>` : ''}
    ${totals?.won ? html`<p class="aside">${sayRecord(t, totals)}</p>` : ''}
    <p class="aside">${[sayGame(t, game.deal, game.tally), ...sayCaveats(t, game.tally)].join(' · ')}</p>
    ${challenge && !imported && !isSolversWork ? html`<p class="aside">${compare(t, { moveCount, elapsed, assisted }, challenge)}</p>` : ''}
    ${game.tally.daily && !isSolversWork ? dailyWeek(t, owner.dailyWins(game.variant), game.tally.daily) : ''}
    <slot name="win"></slot>
    <div class="row">
      ${button(t(otherDeal ? 'nextGame' : 'startOver'), () => dealer.next(), 'main')}
      ${nextNumber ? button(sayDeal(t, nextNumber), () => dealer.next(originOf(engine, nextNumber, game.variant))) : ''}
      ${advice ? button(t('review'), () => open('review')) : ''} ${button(t('share'), () => open('share'))}
    </div>
  </div>`;
}
