import type { LitElement } from 'lit';
import { isFoundation, type Position } from '../core/position.js';
import { remembering } from '../core/remember.js';
import { wording } from '../locale/translate.js';
import type { Owner } from '../play/owner.js';
import { type CardIds, cardIds } from '../table/piles.js';
import { playSound } from '../table/sound.js';
import { Table } from '../table/table.js';
import { Tableau } from '../table/tableau.js';
import type { Announcer, Notice } from './announcer.js';
import type { GameDescription } from './description.js';
import { explainAttempt } from './refusals.js';

interface Ports {
  readonly owner: Pick<Owner, 'game' | 'settings' | 'isFull' | 'play' | 'subscribe'>;
  readonly announcer: Pick<Announcer, 'say' | 'notify'>;
}

/** A table that shows the owner's game, and takes the player's moves to it. */
export function tableFor(
  host: LitElement,
  game: Pick<GameDescription, 'engine' | 'layout' | 'words'>,
  { owner, announcer }: Ports,
): Table {
  const idsAt = (moveCount: number): CardIds =>
    cardIds(owner.game.origin.start, owner.game.history.steps.slice(0, moveCount));

  /** Made once for each position, though the table asks for it several times in a render. */
  const tableauOf = remembering(
    (position: Position, leftHanded: boolean) => new Tableau(game, position, leftHanded, idsAt(owner.game.moveCount)),
  );

  function refuse(notice: Notice): void {
    announcer.notify(notice);
    if (owner.settings.sound) playSound('refusal');
  }

  const table = new Table(host, {
    tableau: () => tableauOf(owner.game.position, owner.settings.leftHanded),
    options: () => owner.settings,
    play: (move) => (owner.isFull ? refuse({ text: wording('too-many-moves') }) : owner.play(move, 'player')),
    refuse: (attempt) => refuse(explainAttempt(game, owner.game.position, attempt)),
    say: (text) => announcer.say(text),
  });

  owner.subscribe((change) => {
    if (change.kind === 'deal') return table.showDeal(!owner.game.moveCount);
    const { history, won } = owner.game;
    table.showStep(idsAt(history.steps.indexOf(change.step) + 1).carried, won);
    const goesHome = change.step.transfers.some(({ to }) => isFoundation(to));
    if (owner.settings.sound) playSound(won ? 'win' : goesHome ? 'home' : 'move');
  });
  return table;
}
