import type { LitElement } from 'lit';
import type { Step } from '../core/engine.js';
import type { HistoryView } from '../core/history.js';
import { HOME, isFoundation, type Move, type Position } from '../core/position.js';
import { memoizeLast } from '../core/memoize.js';
import { wording } from '../locale/translate.js';
import type { MoveSource } from '../play/changes.js';
import type { Owner } from '../play/owner.js';
import { cardIds, type CardIds } from '../table/piles.js';
import { playSound } from '../table/sound.js';
import { Table } from '../table/table.js';
import { Tableau } from '../table/tableau.js';
import type { Announcer, Notice } from '../shell/announcer.js';
import type { GameDescription } from '../games/description.js';
import type { Stage } from '../practice/stage.js';
import { explainAttempt } from '../shell/refusals.js';

interface Ports {
  readonly owner: Owner;
  readonly stage: Stage;
  readonly announcer: Announcer;
}

/** A table that shows the owner's game, or else an exercise, and takes the player's moves to it. */
export function tableFor(
  host: LitElement,
  game: Pick<GameDescription, 'engine' | 'layout' | 'words'>,
  { owner, stage, announcer }: Ports,
): Table {
  const shown = (): HistoryView => stage.history ?? owner.game.history;
  const idsAt = (moveCount: number): CardIds => cardIds(shown().start, shown().steps.slice(0, moveCount));

  /** Made once for each position, though the table asks for it several times in a render. */
  const tableauOf = memoizeLast(
    (position: Position, leftHanded: boolean) => new Tableau(game, position, leftHanded, idsAt(shown().cursor)),
  );

  function refuse(notice: Notice): void {
    announcer.notify(notice);
    if (owner.settings.sound) playSound('refusal');
  }

  function play(move: Move): void {
    if (stage.exercise) stage.exercise.play(move);
    else if (owner.isFull) refuse({ text: wording('too-many-moves') });
    else owner.play(move, 'player');
  }

  /** All but the first count as the game's own moves, so that one Undo takes them all back. */
  function sendAllHome(): void {
    const next = (): Move | undefined => game.engine.legalMoves(owner.game.position).find(({ to }) => to === HOME);
    let source: MoveSource = 'player';
    for (let move; !stage.exercise && (move = next()) && owner.play(move, source);) source = 'auto';
  }

  const table = new Table(host, {
    tableau: () => tableauOf(shown().position, owner.settings.leftHanded),
    options: () => owner.settings,
    play,
    sendAllHome,
    refuse: (attempt) => refuse(explainAttempt(game, shown().position, attempt)),
    say: (text) => announcer.say(text),
  });

  function showStep(step: Step, won: boolean): void {
    table.showStep(idsAt(shown().steps.indexOf(step) + 1).carried, won);
    const goesHome = step.transfers.some(({ to }) => isFoundation(to));
    if (owner.settings.sound) playSound(won ? 'win' : goesHome ? 'home' : 'move');
  }

  owner.on('position', (change) =>
    change.kind === 'deal'
      ? table.showDeal(!owner.game.moveCount)
      : showStep(change.step, owner.game.won && !owner.game.isSolversWork),
  );
  stage.on('position', (step) => (step ? showStep(step, false) : table.showDeal(false)));
  return table;
}
