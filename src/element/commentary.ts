import type { Score } from '../core/link.js';
import { formatTime, markHelp, sayDeal, sayScore } from '../locale/phrases.js';
import { wording, type Wording } from '../locale/translate.js';
import type { Change, Offer, Opened, Stepped } from '../play/changes.js';
import type { Owner } from '../play/owner.js';
import type { Sound } from '../table/sound.js';
import type { Refusal } from '../table/tableau.js';
import type { Action, Announcer } from './announcer.js';
import type { Solitaire } from './solitaire.js';

export interface CommentaryPorts {
  readonly solitaire: Pick<Solitaire, 'rules' | 'speech'>;
  readonly owner: Pick<Owner, 'game' | 'settings' | 'resume'>;
  readonly announcer: Pick<Announcer, 'say' | 'notify'>;
  /** What a player can do about a lost game. */
  waysOut(): Action[];
  /** Whether to warn that the deal in hand cannot be won. */
  isDoomed(): boolean;
  readonly anotherDeal: Action;
}

const sayChallenge =
  (score: Score): Wording =>
  (t) =>
    markHelp(t, t('scoreToBeat', { n: score.moveCount, time: formatTime(score.elapsed) }), score);

function sayOffer({ kind, record }: Offer): Wording {
  if (kind === 'further') return wording('savedFurther', { n: record.cursor });
  return wording(kind === 'kept' ? 'kept' : 'keptForNow');
}

/** Answers each change in words and sound. */
export class Commentary {
  readonly #ports: CommentaryPorts;

  constructor(ports: CommentaryPorts) {
    this.#ports = ports;
  }

  /** The first game is simply there: it is not spoken of before the visitor has asked for anything. */
  follow(change: Change, isFirst: boolean): void {
    const { owner, announcer, solitaire } = this.#ports;
    const { deal, position } = owner.game;
    if (change.kind !== 'deal') this.#stepped(change);
    else {
      if (!isFirst) announcer.say((t) => `${sayDeal(t, deal)}.`);
      if (this.#opened(change)) return;
    }
    if (solitaire.rules.isStuck(position))
      announcer.notify({ text: wording('noMoves'), actions: this.#ports.waysOut(), lasting: true });
  }

  refuse(refusal: Refusal): void {
    this.#ports.announcer.notify(refusal);
    this.#sound('refusal');
  }

  /** True if there was something to tell. */
  #opened({ offer }: Opened): boolean {
    const { owner, announcer } = this.#ports;
    const { challenge, played } = owner.game.tally;
    const lines = [
      ...(this.#ports.isDoomed() ? [wording('knownImpossible')] : []),
      ...(challenge && !played ? [sayChallenge(challenge)] : []),
      ...(offer ? [sayOffer(offer)] : []),
    ];
    const label = wording(offer?.kind === 'further' ? 'resume' : 'goBack');
    const back = offer ? [{ label, press: () => owner.resume(offer.record) }] : [];
    const actions = this.#ports.isDoomed() ? [this.#ports.anotherDeal, ...back] : back;
    if (lines.length) announcer.notify({ text: lines[0], detail: lines.slice(1).at(-1), actions, lasting: true });
    return lines.length > 0;
  }

  #stepped({ kind, step }: Stepped): void {
    const { owner, announcer, solitaire } = this.#ports;
    const { game } = owner;
    const { speech } = solitaire;
    const before = game.history.positionAt(kind === 'undo' ? game.moveCount : game.moveCount - 1);
    announcer.say((t) =>
      kind === 'undo' ? t('undone', { move: speech.sayMove(t, before, step.move) }) : speech.sayStep(t, before, step),
    );
    if (game.won) announcer.say((t) => `${t('won')} ${sayScore(t, game)}.`);
    this.#sound(game.won ? 'win' : step.auto.length || step.move.to === 'h' ? 'home' : 'move');
  }

  #sound(sound: Sound): void {
    if (!this.#ports.owner.settings.sound) return;
    // Silence is all that comes of a failed download, or of a browser without audio.
    import('../table/sound.js').then(({ playSound }) => playSound(sound)).catch(() => undefined);
  }
}
