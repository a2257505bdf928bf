import type { LitElement } from 'lit';
import type { Advisor } from '../advice/advisor.js';
import type { Dealer } from '../dealing/dealer.js';
import type { Owner } from '../play/owner.js';
import type { May } from '../play/permissions.js';
import type { Stage } from '../practice/stage.js';
import type { Commands } from '../shell/commands.js';
import type { DialogName, Dialogs } from '../shell/dialogs.js';

export interface CommandPorts {
  readonly owner: Owner;
  readonly may: May;
  readonly advisor: Advisor;
  readonly dealer: Dealer;
  readonly dialogs: Dialogs;
  readonly stage: Stage;
}

/** Gives the function that lists the player's commands at any moment. */
export function commandsFor(host: LitElement & { paused: boolean }, ports: CommandPorts): () => Commands {
  const { owner, advisor, dealer, dialogs, stage } = ports;
  const open = (name: DialogName) => (): Promise<void> => dialogs.open(name);
  async function askNumber(): Promise<void> {
    await dialogs.open('newGame');
    await host.updateComplete;
    host.renderRoot.querySelector<HTMLElement>('dialog [name=deal]')?.focus();
  }

  return () => {
    const may = ports.may();
    const { tryAgain, hint, showMe, next } = stage.exercise ?? {};
    const pause = host.paused || may.pause ? () => (host.paused = !host.paused) : undefined;
    const always = { find: open('find'), help: open('help'), pause };
    if (!may.play) return { ...always, undo: tryAgain, hint: showMe ?? hint, showMe, newGame: next, leave: stage.end };
    return {
      ...always,
      undo: may.undo && !advisor.playback.isAtStart ? () => owner.undo() : undefined,
      redo: may.redo ? () => owner.redo() : undefined,
      hint: may.hint ? () => advisor.hint('player') : undefined,
      check: () => advisor.check(),
      newGame: open('newGame'),
      randomGame: may.otherDeal && !owner.game.inProgress ? () => dealer.dealAsChosen() : open('newGame'),
      askNumber,
      statistics: open('statistics'),
      menu: open('menu'),
    };
  };
}
