import type { Engine } from '../core/engine.js';
import type { MovesAndTime } from '../core/moves-and-time.js';
import { summarise } from '../formats/state.js';
import { formatTime, markHelp, sayGame } from '../locale/phrases.js';
import { wording, type Wording } from '../locale/translate.js';
import type { Opened, OtherGame } from '../play/changes.js';
import type { Owner } from '../play/owner.js';
import { action, type Action, type Notice } from '../shell/announcer.js';
import { bestWins } from '../storage/best-wins.js';
import type { SavedGame } from '../storage/games.js';

const sayChallenge =
  (challenge: MovesAndTime): Wording =>
  (t) =>
    markHelp(t, t('scoreToBeat', { n: challenge.moveCount, time: formatTime(challenge.elapsed) }), challenge);

function sayOther({ kind, record }: OtherGame): Wording {
  if (kind === 'further') return wording('savedFurther', { n: record.cursor });
  return wording(kind === 'kept' ? 'kept' : 'keptForNow');
}

function sayDropped(engine: Engine, record: SavedGame): Wording {
  const { deal = null, moveCount = 0 } = summarise(engine, record.state) ?? {};
  return (t) => t('dropped', { game: sayGame(t, deal, record), n: moveCount });
}

function sayWonBefore(owner: Owner): Wording | undefined {
  const { deal, variant, moveCount, tally } = owner.game;
  // Looked up even for a game that is under way: the store remembers the answer, so a win need not read the results again.
  const [best] = deal ? bestWins(owner.results(variant, deal)) : [];
  const isWorthSaying = !moveCount || (tally.daily && !tally.finished);
  return best && isWorthSaying ? (t) => markHelp(t, t('wonBefore', { n: best.moveCount }), best) : undefined;
}

/** Says that the game in hand has been won, or has gone on, in another tab or a restored file. */
export const elsewhereNotice = (owner: Owner, news: SavedGame | 'won', next: Action): Notice =>
  news === 'won'
    ? { text: wording('wonElsewhere'), actions: [next], lasting: true }
    : {
        text: wording('wentOnElsewhere', { n: news.cursor }),
        actions: [action('resume', () => owner.resume(news))],
        lasting: true,
      };

/** What there is to tell of a game that has just opened. `escape` is given only if its deal is known to be impossible. */
export function openingNotice(engine: Engine, owner: Owner, opened: Opened, escape?: Action): Notice | undefined {
  const { other, dropped } = opened;
  const { challenge, played } = owner.game.tally;
  const wonBefore = sayWonBefore(owner);
  const lines = [
    wonBefore,
    escape && wording('knownImpossible'),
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
    actions: escape ? [escape, ...back] : back,
    lasting: text !== wonBefore || rest.length > 0,
  };
}
