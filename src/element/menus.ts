import type { Order } from '../coach/difficulty.js';
import { FreecellError } from '../engine/errors.js';
import { MAX_CELLS } from '../engine/position.js';
import { originOf } from '../engine/state.js';
import type { CoreKey } from '../locale/en.js';
import { listGames } from '../storage/games.js';
import type { Action, Panel, Tool } from '../view/frame.js';
import { menuList } from '../view/panels/menu.js';
import { newGameForm, type Unfinished } from '../view/panels/new-game.js';
import { sayError } from '../view/speech.js';
import type { Context } from './context.js';
import { readDeal } from './dealer.js';
import type { DialogName } from './dialogs.js';
import { Game } from './game.js';

/* What each of the game's buttons does. */

const UNFINISHED_LISTED = 20;

const action = (key: CoreKey, press: () => unknown): Action => ({ label: (t) => t(key), press });

const opening = ({ dialogs }: Context, name: DialogName & CoreKey): Action => action(name, () => dialogs.open(name));

export const restart = ({ dealer, keeper }: Context): void => dealer.start(new Game(keeper.game.origin));

export const canIWin = ({ advisor }: Context): unknown =>
  advisor.consult((coaching, signal) => coaching.tellVerdict(signal));

export const rewind = ({ advisor }: Context): Promise<boolean | undefined> =>
  advisor.consult((coaching, signal) => coaching.rewind(signal));

function toggleFullScreen({ host }: Context): void {
  // A browser may refuse at any time, and the game is then simply as it was.
  (host.matches(':fullscreen') ? document.exitFullscreen() : host.requestFullscreen()).catch(() => undefined);
}

export function tools(context: Context): Tool[] {
  const { keeper, dialogs, advisor } = context;
  const { moveCount, history, won } = keeper.game;
  const all: Tool[] = [
    { name: 'newGame', press: () => dialogs.open('newGame') },
    { name: 'undo', press: () => keeper.undo(), disabled: !moveCount },
    { name: 'redo', press: () => keeper.redo(), disabled: moveCount === history.steps.length },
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

export function menuPanel(context: Context): Panel {
  const { dialogs, advisor, keeper } = context;
  const atTable = (key: CoreKey, press: () => unknown): Action =>
    action(key, () => {
      dialogs.backToBoard();
      press();
    });
  const groups = (): Action[][] => {
    const { won, moveCount } = keeper.game;
    const helps = !context.noHints && !won;
    return [
      [
        helps && atTable('canIWin', () => canIWin(context)),
        helps && atTable('watch', () => advisor.consult((coaching, signal) => coaching.watch(signal))),
        !context.noHints && moveCount > 0 && opening(context, 'review'),
      ],
      [opening(context, 'share'), opening(context, 'ownGame'), opening(context, 'statistics')],
      [
        opening(context, 'settings'),
        opening(context, 'help'),
        document.fullscreenEnabled && atTable('fullScreen', () => toggleFullScreen(context)),
      ],
    ].map((group) => group.filter((item) => item !== false));
  };
  return { title: (t) => t('game'), body: (t) => menuList(t, groups()) };
}

export function newGamePanel(context: Context): Panel {
  const { dealer, dialogs, keeper } = context;
  let order: Order = { cells: keeper.game.cells };
  let problem: FreecellError | undefined;
  const closing = (start: () => void) => (): void => {
    dialogs.backToBoard();
    start();
  };
  const numbered = (text: string, cells = order.cells): void => {
    try {
      const game = new Game(originOf(readDeal(text), cells));
      closing(() => dealer.start(game))();
    } catch (error) {
      if (!(error instanceof FreecellError)) throw error;
      problem = error;
      context.refresh();
    }
  };
  const unfinished = listGames(keeper.shelf)
    .flatMap((record) => (record.id !== keeper.game.id && Game.from(record)) || [])
    .filter(({ inProgress }) => inProgress)
    .slice(0, UNFINISHED_LISTED)
    .map(({ id, deal, cells, moveCount, elapsed }): Unfinished => ({
      deal,
      cells,
      moveCount,
      elapsed,
      resume: closing(() => dealer.resume(id)),
    }));
  return {
    title: (t) => t('newGame'),
    body: (t) =>
      newGameForm(t, {
        ...order,
        unfinished,
        numbered,
        problem: problem && sayError(t, problem),
        change: (change) => {
          order = { ...order, ...change };
          if (order.cells < MAX_CELLS) order = { cells: order.cells };
          context.refresh();
        },
        random: closing(() => dealer.dealRandom(order)),
        // Only with four cells is it sure to be winnable.
        daily: () => numbered('daily', MAX_CELLS),
        restart: closing(() => restart(context)),
      }),
  };
}
