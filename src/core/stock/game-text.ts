import { dateIn, HEADING, loneDeal, MOVES_LABEL, PLAYED_NOTE } from '../deal-text.js';
import type { Formats, GameText } from '../formats.js';
import { linesOf } from '../lines.js';
import { findLink } from '../link-text.js';
import type { Origin } from '../rules.js';
import { refuseOtherGames } from '../state-text.js';
import { formatBoard, parseBoard } from './board-text.js';
import type { Dealt } from './columns.js';
import { originOf, parseDeal, type StockGame, withVariant } from './game.js';
import { formatMoves, parseMoves } from './move-text.js';
import { replayState, wins } from './replay.js';
import { parseState, summarise } from './state.js';

/*
 * A whole game as text: where it starts, then its moves.
 *
 *   #617 (draw 3) (played)          or          Draw: 3
 *   s s w4 35 …                                 …
 *                                               Moves:
 *                                               s s w4 35 …
 */
const BARE_STATE = /^[a-z]+-v\d+-[^\s_]*/;
const BOARD_LINE = /^\s*(?:stock|talon|waste|foundations?|completed)?\s*:|<\w+>/im;

/** Import and export, for a game with a stock. */
export function formatsOf<Position extends Dealt>(game: StockGame<Position>): Formats<Position> {
  const stateIn = (text: string): string | undefined => findLink(game.name, text)?.state ?? BARE_STATE.exec(text)?.[0];
  /** As this file writes it, as an address does, or as a shared message does in any language. */
  const note = new RegExp(`(?<=${game.variantName}[ :=]{1,3})\\d\\b|(?<=\\p{L}: )\\d(?=\\))`, 'iu');

  /** The variant that a text names. Bare moves are for the game in hand. */
  function namedIn(text: string, present: Origin<Position>): number | undefined {
    const named = summarise(game, stateIn(text) ?? '')?.variant ?? note.exec(text)?.[0];
    if (named !== undefined) return Number(named);
    return BOARD_LINE.test(text) ? undefined : game.variantOf(present.start);
  }

  function fromState(state: string, chosen?: number): Pick<GameText<Position>, 'origin' | 'moves'> {
    const { origin } = parseState(game, state);
    const { moves } = replayState(game, state);
    if (!chosen || chosen === game.variantOf(origin.start)) return { origin, moves };
    const other = withVariant(game, origin, chosen);
    return { origin: other, moves: parseMoves(game, other.start, formatMoves(game, origin.start, moves)) };
  }

  function parseGame(text: string, present: Origin<Position>, chosen?: number): GameText<Position> {
    const lines = linesOf(text);
    const whole = lines.join('\n').trim();
    refuseOtherGames(game.name, whole);
    const state = stateIn(whole);
    if (state) return { ...fromState(state, chosen), played: true, score: findLink(game.name, whole)?.score };

    const named = chosen ?? namedIn(whole, present);
    const variant = named ?? game.variants[0];
    const lone = loneDeal(whole);
    const date = dateIn(lone ?? '');
    if (lone !== undefined) {
      return {
        origin: originOf(game, date ? game.dailyDeal(date, variant) : parseDeal(lone), variant),
        moves: [],
        played: true,
      };
    }

    const label = lines.findIndex((line) => MOVES_LABEL.test(line));
    const top = lines.slice(0, label < 0 ? undefined : label);
    const hasBoard = BOARD_LINE.test(top.join('\n'));
    const heading = HEADING.exec(whole.split('\n', 1)[0]);
    const origin = hasBoard
      ? { deal: null, start: parseBoard(game, top.join('\n'), named) }
      : heading
        ? originOf(game, parseDeal(heading[1]), variant)
        : withVariant(game, present, variant);
    // Lines are blanked, not dropped, so that a message names the right one.
    const rest = lines.map((line, index) => (hasBoard && index < top.length ? '' : line));
    const moves = parseMoves(game, origin.start, rest.join('\n'));
    return { origin, moves, played: !moves.length || whole.includes(PLAYED_NOTE) || !wins(game, origin.start, moves) };
  }

  return {
    parseGame,
    variantIn: (text, present) =>
      game.variants.find((each) => each === namedIn(text.trim(), present)) ?? game.variants[0],
    formatPosition: (position) => formatBoard(game, position),
    formatGame({ deal, start }, moves) {
      const played = wins(game, start, moves) ? ` ${PLAYED_NOTE}` : '';
      const head = deal
        ? `#${deal} (${game.variantName} ${game.variantOf(start)})${played}`
        : `${formatBoard(game, start)}Moves${played}:`;
      return `${head}\n${formatMoves(game, start, moves)}\n`;
    },
  };
}
