import type { LitElement } from 'lit';
import type { Words } from '../games/description.js';
import { sentences } from '../locale/moves.js';
import { sayDeal, sayMovesAndTime } from '../locale/phrases.js';
import type { Wording } from '../locale/translate.js';
import type { Stepped } from '../play/changes.js';
import type { GameView } from '../play/game.js';
import type { Owner } from '../play/owner.js';
import type { Announcer } from './announcer.js';

function sayStepped(words: Words, game: GameView, { kind, step }: Stepped): Wording {
  const before = game.history.positionAt(kind === 'undo' ? game.moveCount : game.moveCount - 1);
  if (kind === 'undo') return (t) => t('undone', { move: words.sayMove(t, before, step.move) });
  const { won, isSolversWork } = game;
  const ending: Wording = (t) => (isSolversWork ? t('notCounted') : `${t('won')} ${sayMovesAndTime(t, game)}.`);
  return (t) => sentences(words.sayStep(t, before, step), won ? ending(t) : '');
}

/** Tells a screen reader of each move and each new game. */
export function speakChanges(host: LitElement, words: Words, owner: Owner, announcer: Announcer): void {
  owner.on('position', (change) => {
    const { deal } = owner.game;
    if (change.kind !== 'deal') announcer.say(sayStepped(words, owner.game, change));
    // The first game opens unasked, so it is not spoken.
    else if (host.hasUpdated) announcer.say((t) => `${sayDeal(t, deal)}.`);
  });
}
