import type { LitElement } from 'lit';
import type { Engine } from '../core/engine.js';
import type { Score } from '../core/score.js';
import { summarise } from '../formats/state.js';
import { sentences } from '../locale/moves.js';
import { formatTime, markHelp, sayDeal, sayGame, sayScore } from '../locale/phrases.js';
import { wording, type Wording } from '../locale/translate.js';
import type { Opened, OtherGame, Stepped } from '../play/changes.js';
import type { GameView } from '../play/game.js';
import type { Owner } from '../play/owner.js';
import { bestWins } from '../storage/best-wins.js';
import type { SavedGame } from '../storage/games.js';
import { action, type Action, type Announcer, type Notice } from './announcer.js';
import type { GameDescription, Words } from './description.js';
import { mayOpen, type Lockable } from './locks.js';

interface Ports {
  readonly owner: Pick<Owner, 'game' | 'stores' | 'resume' | 'subscribe'>;
  readonly announcer: Pick<Announcer, 'say' | 'notify'>;

  /** Whether to warn that the deal in hand cannot be won. */
  readonly isDoomed: () => boolean;
  readonly anotherDeal: Action;
}

const sayChallenge =
  (score: Score): Wording =>
  (t) =>
    markHelp(t, t('scoreToBeat', { n: score.moveCount, time: formatTime(score.elapsed) }), score);

function sayOther({ kind, record }: OtherGame): Wording {
  if (kind === 'further') return wording('savedFurther', { n: record.cursor });
  return wording(kind === 'kept' ? 'kept' : 'keptForNow');
}

function sayDropped(engine: Engine, record: SavedGame): Wording {
  const { deal = null, moveCount = 0 } = summarise(engine, record.state) ?? {};
  return (t) => t('dropped', { game: sayGame(t, deal, record), n: moveCount });
}

function sayWonBefore({ game: { deal, variant, moveCount }, stores }: Ports['owner']): Wording | undefined {
  // Looked up even for a game that is under way: the store remembers the answer, so a win need not read the results again.
  const [best] = deal ? bestWins(stores.results.all(variant, deal)) : [];
  return best && !moveCount ? (t) => markHelp(t, t('wonBefore', { n: best.moveCount }), best) : undefined;
}

/** All that there is to tell of a game that has just opened, if anything. */
function openingNotice(
  engine: Engine,
  { owner, isDoomed, anotherDeal }: Ports,
  { other, dropped }: Opened,
): Notice | undefined {
  const { challenge, played } = owner.game.tally;
  const wonBefore = sayWonBefore(owner);
  const lines = [
    wonBefore,
    isDoomed() && wording('knownImpossible'),
    challenge && !played && sayChallenge(challenge),
    other && sayOther(other),
    dropped && sayDropped(engine, dropped),
  ];
  const [text, ...rest] = lines.filter((line) => typeof line === 'function');
  if (!text) return undefined;
  const back = other ? [action(other.kind === 'further' ? 'resume' : 'goBack', () => owner.resume(other.record))] : [];
  return {
    text,
    detail: rest.length ? (t) => rest.map((line) => line(t)).join(' ') : undefined,
    actions: isDoomed() ? [anotherDeal, ...back] : back,
    lasting: text !== wonBefore || rest.length > 0,
  };
}

function sayStepped(words: Words, game: GameView, { kind, step }: Stepped): Wording {
  const before = game.history.positionAt(kind === 'undo' ? game.moveCount : game.moveCount - 1);
  if (kind === 'undo') return (t) => t('undone', { move: words.sayMove(t, before, step.move) });
  const { won, isSolversWork } = game;
  const ending: Wording = (t) => (isSolversWork ? t('notCounted') : `${t('won')} ${sayScore(t, game)}.`);
  return (t) => sentences(words.sayStep(t, before, step), won ? ending(t) : '');
}

/** Answers each change in words. */
export function comment(
  host: Pick<LitElement, 'hasUpdated'> & Lockable,
  { engine, words }: Pick<GameDescription, 'engine' | 'words'>,
  ports: Ports,
): void {
  const { owner, announcer } = ports;
  owner.subscribe((change) => {
    const { deal, variant } = owner.game;
    if (change.kind !== 'deal') announcer.say(sayStepped(words, owner.game, change));
    // The first game is not spoken of before the visitor has asked for anything.
    else if (host.hasUpdated) announcer.say((t) => `${sayDeal(t, deal)}.`);

    if (change.kind !== 'deal') return;
    const { other } = change;
    const isOffered = other && mayOpen(host, variant, summarise(engine, other.record.state)?.variant);
    const opening = openingNotice(engine, ports, { ...change, other: isOffered ? other : undefined });
    if (opening) announcer.notify(opening);
  });
}
