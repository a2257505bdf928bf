import type { LitElement } from 'lit';
import type { Step } from '../core/engine.js';
import type { HistoryView } from '../core/history.js';
import { isFoundation, type Move, type Position } from '../core/position.js';
import { remembering } from '../core/remember.js';
import { wording } from '../locale/translate.js';
import type { Owner } from '../play/owner.js';
import { cardIds, type CardIds } from '../table/piles.js';
import { playSound } from '../table/sound.js';
import { Table } from '../table/table.js';
import { Tableau } from '../table/tableau.js';
import type { Announcer, Notice } from './announcer.js';
import type { GameDescription } from './description.js';
import { Practice } from './practice.js';
import { explainAttempt } from './refusals.js';

interface Ports {
  readonly owner: Pick<Owner, 'game' | 'settings' | 'isFull' | 'play' | 'subscribe'>;
  readonly practice: Pick<Practice, 'exercise' | 'history' | 'subscribe'>;
  readonly announcer: Pick<Announcer, 'say' | 'notify'>;
}

/** A table that shows the owner's game, or else an exercise, and takes the player's moves to it. */
export function tableFor(
  host: LitElement,
  game: Pick<GameDescription, 'engine' | 'layout' | 'words'>,
  { owner, practice, announcer }: Ports,
): Table {
  const shown = (): HistoryView => practice.history ?? owner.game.history;
  const idsAt = (moveCount: number): CardIds => cardIds(shown().start, shown().steps.slice(0, moveCount));

  /** Made once for each position, though the table asks for it several times in a render. */
  const tableauOf = remembering(
    (position: Position, leftHanded: boolean) => new Tableau(game, position, leftHanded, idsAt(shown().cursor)),
  );

  function refuse(notice: Notice): void {
    announcer.notify(notice);
    if (owner.settings.sound) playSound('refusal');
  }

  function play(move: Move): void {
    if (practice.exercise) practice.exercise.play(move);
    else if (owner.isFull) refuse({ text: wording('too-many-moves') });
    else owner.play(move, 'player');
  }

  const table = new Table(host, {
    tableau: () => tableauOf(shown().position, owner.settings.leftHanded),
    options: () => owner.settings,
    play,
    refuse: (attempt) => refuse(explainAttempt(game, shown().position, attempt)),
    say: (text) => announcer.say(text),
  });

  function showStep(step: Step, won: boolean): void {
    table.showStep(idsAt(shown().steps.indexOf(step) + 1).carried, won);
    const goesHome = step.transfers.some(({ to }) => isFoundation(to));
    if (owner.settings.sound) playSound(won ? 'win' : goesHome ? 'home' : 'move');
  }

  owner.subscribe((change) =>
    change.kind === 'deal' ? table.showDeal(!owner.game.moveCount) : showStep(change.step, owner.game.won),
  );
  practice.subscribe((step) => (step ? showStep(step, false) : table.showDeal(false)));
  return table;
}
