import { type Card, DECK } from '../core/cards.js';
import { DIALOGS } from '../locale/dialogs.js';
import type { Panel } from '../view/dialog.js';
import { findForm, sayWhere } from '../view/panels/find.js';
import type { Context } from './context.js';

export function find(context: Context): Panel {
  const { keeper, dialogs, advisor, voice } = context;
  let [card] = DECK;
  const choose = (chosen: Card): void => {
    card = chosen;
    context.refresh();
  };
  const submit = (): void => {
    const { position } = keeper.game;
    dialogs.backToBoard();
    advisor.pointing = { card };
    voice.notify({ text: (t) => sayWhere(t.with(DIALOGS), position, card) });
  };
  return { title: (t) => t('find'), body: (t) => findForm(t, card, choose, submit) };
}
