import { dailyDealOf, type Engine, originOf } from '../core/engine.js';
import type { Move, Position } from '../core/position.js';
import { parseBoard } from './board-reader.js';
import { formatBoard } from './board-writer.js';
import { notationOf } from './move-text.js';
import { replayState } from './state.js';

/** An option that sets the variant, keyed by the game's name for it, as in `{ cells: 2 }`. */
export type VariantOption<Variant extends string> = Readonly<Partial<Record<Variant, number>>>;

export interface Replayed<P, M> {
  /** Null for a custom board. */
  readonly deal: number | null;
  readonly position: P;
  readonly moves: M[];
  readonly won: boolean;
}

/** What a game's `engine` entry exports. Bad input throws a `FreecellError` that names the fault. */
export interface Library<P, M, Variant extends string, Replay> {
  /** The starting position of a numbered deal. */
  readonly deal: (number: number, options?: VariantOption<Variant>) => P;
  /** The deal of a date such as `2027-01-31`. */
  readonly dailyDeal: (date: string, options?: VariantOption<Variant>) => number;
  readonly legalMoves: (position: P) => M[];
  /** The position after a move and its automatic moves. */
  readonly play: (position: P, move: M) => P;
  readonly isWon: (position: P) => boolean;
  readonly parseBoard: (text: string, options?: VariantOption<Variant>) => P;
  readonly formatBoard: (position: P) => string;
  readonly parseMoves: (start: P, text: string) => M[];
  readonly formatMoves: (start: P, moves: readonly M[]) => string;
  /** Plays a `state` string from its start, as a server does to check a claimed win. Every move must be legal. */
  readonly replay: (state: string) => Replay;
}

/** `Replay` adds the game's variant and any score to `Replayed`. */
export function libraryOf<P extends Position, M extends Move, Variant extends string, Replay extends Replayed<P, M>>(
  engine: Engine<P, M, Variant>,
): Library<P, M, Variant, Replay> {
  const { variantName, variants, legalMoves, isWon } = engine;
  const notation = notationOf(engine);
  const variantIn = (options?: VariantOption<Variant>): number => options?.[variantName] ?? variants[0];
  return {
    deal: (number, options) => originOf(engine, number, variantIn(options)).start,
    dailyDeal: (date, options) => dailyDealOf(engine, date, variantIn(options)),
    legalMoves,
    play: (position, move) => engine.step(position, move).position,
    isWon,
    parseBoard: (text, options) => parseBoard(engine, text, options?.[variantName]),
    formatBoard: (position) => formatBoard(engine, position),
    parseMoves: (start, text) => notation.parseMoves(start, text),
    formatMoves: (start, moves) => notation.formatMoves(start, moves),
    replay(state) {
      const { origin, moves, steps } = replayState(engine, state);
      const position = steps.at(-1)?.position ?? origin.start;
      const replayed: Replayed<P, M> = { deal: origin.deal, position, moves: [...moves], won: isWon(position) };
      const scored = engine.score && { score: engine.score(origin.start, steps) };
      return { ...replayed, [variantName]: engine.variantOf(position), ...scored } as Replay;
    },
  };
}
