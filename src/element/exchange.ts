import { html } from 'lit';
import { formatBoard } from '../games/freecell/engine/board-print.js';
import { FreecellError } from '../core/errors.js';
import { formatGame, type GameText, parseGame } from '../games/freecell/engine/game-text.js';
import { formatLink, type Link } from '../games/freecell/engine/link.js';
import { formatState } from '../games/freecell/engine/state.js';
import type { Wording } from '../locale/core.js';
import { EXCHANGE } from '../locale/exchange.js';
import type { Panel } from '../view/dialog.js';
import { sayFault } from '../view/faults.js';
import { exchangeStyles, inlet, type Offer, type Outgoing, outlet, sayShared } from '../view/panels/exchange.js';
import type { Context } from './context.js';
import { Game } from './game.js';
import { Playback } from './playback.js';

/* Games on their way out to a friend, and in from a paste. */

async function copy(text: string): Promise<Outgoing> {
  try {
    await navigator.clipboard.writeText(text);
    return { text, copied: true };
  } catch {
    return { text, copied: false };
  }
}

/** The system's share sheet, else the clipboard. Gives nothing if the sheet dealt with it. */
async function send(text: string): Promise<Outgoing | undefined> {
  try {
    await navigator.share({ text });
    return undefined;
  } catch (error) {
    return (error as Error).name === 'AbortError' ? undefined : copy(text);
  }
}

export function share(context: Context): Panel {
  let outgoing: Outgoing | undefined;
  const message = (): string => {
    const { deal, cells, won, moveCount, elapsed, tally } = context.keeper.game;
    return sayShared(context.t, { deal, cells, won, moveCount, elapsed, assisted: tally.assisted });
  };
  const offer = (link: Link) => async (): Promise<void> => {
    const { deal, start } = context.keeper.game.origin;
    const address = location.href.split('#')[0] + formatLink(link);
    const pointer = context.shareable ? address : deal ? '' : formatBoard(start);
    outgoing = await send(`${message()}\n${pointer}`.trim());
    context.refresh();
  };
  const offers = (): Offer[] => {
    const { origin, won, moveCount, elapsed, state } = context.keeper.game;
    const score = won ? { moveCount, elapsed } : undefined;
    const whole: Offer = [won ? 'shareResult' : 'shareDeal', offer({ state: formatState(origin), score })];
    return context.shareable && moveCount && !won ? [whole, ['sharePosition', offer({ state })]] : [whole];
  };
  return {
    title: (t) => t('share'),
    styles: exchangeStyles,
    body: (t) =>
      html`<p>${message()}</p>
        ${outlet(t, offers(), outgoing)}`,
  };
}

function openGame(context: Context, { origin, moves, played, score }: GameText): void {
  const { dialogs, dealer, keeper } = context;
  const game = new Game(origin, moves, played ? moves.length : 0);
  Object.assign(game.tally, { imported: moves.length > 0, assisted: !played, finished: game.won });
  dialogs.backToBoard();
  dealer.start(game);
  if (keeper.game !== game) return;
  if (score) dealer.challenge(score, context.voice.notice?.actions);
  if (!played) new Playback(context, moves.length, () => keeper.redo()).start(false);
}

export function ownGame(context: Context): Panel {
  const { keeper } = context;
  let outgoing: Outgoing | undefined;
  let problem: Wording | undefined;
  const open = (text: string): void => {
    try {
      if (text.trim()) return openGame(context, parseGame(text, keeper.game.origin));
      problem = (t) => t.with(EXCHANGE)('nothingPasted');
    } catch (error) {
      if (!(error instanceof FreecellError)) throw error;
      problem = (t) => sayFault(t, error);
    }
    context.refresh();
  };
  const copying = (text: (game: Game) => string) => async (): Promise<void> => {
    outgoing = await copy(text(keeper.game));
    context.refresh();
  };
  const offers: Offer[] = [
    ['copyBoard', copying(({ position }) => formatBoard(position))],
    ['copyMoves', copying(({ origin, history }) => formatGame(origin, history.moves()))],
  ];
  return {
    title: (t) => t('ownGame'),
    styles: exchangeStyles,
    body: (t) => html`${inlet(t, open, problem?.(t))}${outlet(t, offers, outgoing)}`,
  };
}
