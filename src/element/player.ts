import type { LitElement } from 'lit';
import { cardsOf } from '../games/freecell/engine/position.js';
import { freeCells, legalMoves } from '../games/freecell/engine/rules.js';
import { Hand } from '../input/hand.js';
import { type Command, commandOf, Keyboard } from '../input/keyboard.js';
import { PointerController } from '../input/pointer.js';
import { capitalise } from '../locale/translate.js';
import { sayResult } from '../view/frame.js';
import { cardsAt, type Cursor, slotsOf } from '../view/layout.js';
import type { Sound } from '../view/sound.js';
import { sayBoard, sayDeal, sayMove, sayObjection, sayPile, sayRun, sayStep } from '../view/speech.js';
import type { Scene } from '../view/table.js';
import { Choreographer } from './choreographer.js';
import type { Context } from './context.js';
import type { Change } from './keeper.js';
import { canIWin, lossActions } from './actions.js';

/** The player's seat: carries gestures and keys to the game, and answers each change in words, sound and motion. */
export class Player {
  readonly pointer: PointerController;
  readonly choreographer: Choreographer;
  readonly #host: LitElement;
  readonly #context: Context;
  readonly #hand: Hand;
  readonly #keyboard: Keyboard;
  #last?: Scene['last'];

  constructor(host: LitElement, context: Context) {
    this.#host = host;
    this.#context = context;
    this.choreographer = new Choreographer(host);
    this.#hand = new Hand({
      position: () => context.keeper.game.position,
      play: (move) => context.keeper.play(move, 'player'),
      object: (reason, move) => {
        const { position } = context.keeper.game;
        context.voice.notify({ text: (t) => sayObjection(t, position, reason, move) });
        this.#sound('refusal');
        if (move) this.choreographer.refuse(cardsOf(position, move)[0]);
      },
      handChanged: (spoken) => {
        const { held, position } = this.#hand;
        if (spoken)
          context.voice.say((t) => (held ? t('picked', { cards: sayRun(t, cardsOf(position, held)) }) : t('putBack')));
        // The frame that lifts the cards has enough to do. Their targets show in the next.
        else setTimeout(() => host.requestUpdate());
      },
    });
    this.pointer = new PointerController(host, this.#hand, () => context.settings.tap === 'pick');
    const slots = (): ReturnType<typeof slotsOf> => slotsOf(this.#hand.position, context.settings.leftHanded);
    this.#keyboard = new Keyboard(this.#hand, slots, (cursor) => this.#readCursor(cursor));
  }

  get scene(): Omit<Scene, 'settings'> {
    const { advisor } = this.#context;
    const { position, held, targets } = this.#hand;
    const { cursor } = this.#keyboard;
    return {
      position,
      held,
      targets,
      cursor,
      last: this.#last,
      waiting: this.choreographer.waiting,
      drawn: this.#host.hasUpdated,
      hint: advisor.pointing,
      peek: this.pointer.peek,
    };
  }

  readonly keydown = (event: KeyboardEvent): void => {
    const { dialogs } = this.#context;
    const target = event.target as Element;
    // What a site has put in a slot has keys of its own.
    if (target.getRootNode() !== this.#host.renderRoot && event.key !== 'Escape') return;
    this.choreographer.skip();
    if (dialogs.panel) {
      // Typing in a dialog must not set off the page's shortcuts.
      if (event.key !== 'Tab' && !event.ctrlKey && !event.metaKey) event.stopPropagation();
      if (event.key === 'Escape') dialogs.close();
      return;
    }
    const command = commandOf(event);
    if (command) this.#obey(command);
    else if (!target.matches('.board') || !this.#keyboard.handle(event)) return;
    event.preventDefault();
    event.stopPropagation();
  };

  react(change: Change): void {
    const { voice, keeper } = this.#context;
    const { game } = keeper;
    const { position, history, moveCount, won } = game;
    this.#hand.empty();
    this.pointer.cancel();
    this.#keyboard.settle();
    // The last cascade's cards have only their stacking to change, which can wait.
    const landed = this.#last?.undone === false && change.kind === 'move' ? this.#last.step.auto : [];
    this.#last = change.kind === 'deal' ? undefined : { step: change.step, undone: change.kind === 'undo' };
    if (change.kind === 'deal') {
      // The first game is simply there: it does not speak before the visitor has asked for anything.
      if (this.#host.hasUpdated) voice.say((t) => `${sayDeal(t, game.deal)}.`);
      void this.choreographer.send(position.columns.flat());
    } else {
      const { step, kind } = change;
      const before = kind === 'undo' ? position : history.positionAt(moveCount - 1);
      voice.say((t) =>
        kind === 'undo' ? t('undone', { move: sayMove(t, before, step.move) }) : sayStep(t, before, step),
      );
      this.#sound(won ? 'win' : step.auto.length || step.move.to === 'h' ? 'home' : 'move');
      if (won) voice.say((t) => `${t('won')} ${sayResult(t, game)}.`);
      void this.choreographer.send([...step.auto, ...landed], step.cards.length, won);
    }
    if (!won && !freeCells(position) && !legalMoves(position).length) {
      voice.notify({ text: (t) => t('noMoves'), actions: lossActions(this.#context), lasting: true });
    }
  }

  #obey(command: Command): void {
    const context = this.#context;
    const { keeper, voice } = context;
    const { position } = keeper.game;
    const { place } = this.#keyboard.cursor;
    if (command === 'undo' || command === 'redo') keeper[command]();
    else if (command === 'hint') void context.advisor.hint(true);
    else if (command === 'canIWin') canIWin(context);
    else if (command === 'readPile') voice.say((t) => sayPile(t, position, place, 'whole'));
    else if (command === 'readBoard') voice.say((t) => sayBoard(t, position));
    else void context.dialogs.open(command);
  }

  #readCursor({ place, count }: Cursor): void {
    const { position } = this.#hand;
    const card = cardsAt(position, place).at(-count);
    this.#context.voice.say((t) =>
      card && count > 1 ? `${capitalise(sayRun(t, [card]))}.` : sayPile(t, position, place, 'top'),
    );
  }

  #sound(sound: Sound): void {
    if (!this.#context.settings.sound) return;
    // Silence is all that comes of a failed download, or of a browser without audio.
    import('../view/sound.js').then(({ playSound }) => playSound(sound)).catch(() => undefined);
  }
}
