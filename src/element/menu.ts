import type { Panel } from '../view/dialog.js';
import { type MenuItem, menuList } from '../view/panels/menu.js';
import { canIWin, toggleFullScreen } from './actions.js';
import type { Context } from './context.js';
import type { DialogName } from './panels.js';

export function menu(context: Context): Panel {
  const { dialogs, advisor, keeper } = context;
  const opening = (name: DialogName): MenuItem => [name, () => dialogs.open(name)];
  const atTable = (label: MenuItem[0], press: () => unknown): MenuItem => [
    label,
    () => {
      dialogs.backToBoard();
      press();
    },
  ];
  const groups = (): MenuItem[][] => {
    const { won, moveCount } = keeper.game;
    const helps = !context.noHints && !won;
    return [
      [
        helps && atTable('canIWin', () => canIWin(context)),
        helps && atTable('watch', () => advisor.consult((coaching, signal) => coaching.watch(signal))),
        !context.noHints && moveCount > 0 && opening('review'),
      ],
      [opening('share'), opening('ownGame'), opening('statistics')],
      [
        opening('settings'),
        opening('help'),
        document.fullscreenEnabled && atTable('fullScreen', () => toggleFullScreen(context)),
      ],
    ].map((group) => group.filter((item) => typeof item === 'object'));
  };
  return { title: (t) => t('game'), body: (t) => menuList(t, groups()) };
}
