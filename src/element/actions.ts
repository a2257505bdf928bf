import type { CoreKey } from '../locale/en.js';
import type { Action, Tool } from '../view/frame.js';
import type { Context } from './context.js';
import { Game } from './game.js';
import type { DialogName } from './panels.js';

/* What the buttons on and around the table do. */

export const action = (key: CoreKey, press: () => unknown): Action => ({ label: (t) => t(key), press });

const opening = ({ dialogs }: Context, name: DialogName & CoreKey): Action => action(name, () => dialogs.open(name));

export const restart = ({ dealer, keeper }: Context): void => dealer.start(new Game(keeper.game.origin));

export const canIWin = ({ advisor }: Context): unknown =>
  advisor.consult((coaching, signal) => coaching.tellVerdict(signal));

export const rewind = ({ advisor }: Context): Promise<boolean | undefined> =>
  advisor.consult((coaching, signal) => coaching.rewind(signal));

export function toggleFullScreen({ host }: Context): void {
  // A browser may refuse at any time, and the game is then simply as it was.
  (host.matches(':fullscreen') ? document.exitFullscreen() : host.requestFullscreen()).catch(() => undefined);
}

export function tools(context: Context): Tool[] {
  const { keeper, dialogs, advisor } = context;
  const { moveCount, canRedo, won } = keeper.game;
  const all: Tool[] = [
    { name: 'newGame', press: () => dialogs.open('newGame') },
    { name: 'undo', press: () => keeper.undo(), disabled: !moveCount },
    { name: 'redo', press: () => keeper.redo(), disabled: !canRedo },
    { name: 'hint', press: () => advisor.hint(true), disabled: won },
    { name: 'fullScreen', press: () => toggleFullScreen(context) },
    { name: 'menu', press: () => dialogs.open('menu') },
  ];
  return all.filter(({ name }) =>
    name === 'hint' ? !context.noHints : name !== 'fullScreen' || document.fullscreenEnabled,
  );
}

export const winActions = (context: Context): Action[] => [
  action('nextGame', () => context.dealer.dealRandom({ cells: context.keeper.game.cells })),
  ...(context.noHints ? [] : [opening(context, 'review')]),
  opening(context, 'share'),
];

/** The ways out of a game that is stuck or lost. */
export const lossActions = (context: Context): Action[] =>
  context.noHints || !context.keeper.game.moveCount
    ? [
        ...(context.keeper.game.moveCount ? [action('undo', () => context.keeper.undo())] : []),
        opening(context, 'newGame'),
      ]
    : [action('rewind', () => rewind(context)), opening(context, 'review')];
