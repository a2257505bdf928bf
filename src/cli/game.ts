import type { Move, Origin } from '../core/rules.js';
import type { Solution, SolveOptions, Status } from '../solver/solution.js';

/** Settles deals one after another, on an instance of its own. */
export interface DealSearch {
  begin(deal: number, variant: number): void;
  run(steps: number): Status | undefined;
  /** Replays the win just found through the rules, and throws unless it wins. */
  verify(deal: number, variant: number): void;
}

/** What the command line needs of a game. */
export interface CliGame<Position = unknown> {
  parseDeal(this: void, text: string): number;
  originOf(deal: number, variant: number): Origin<Position>;
  variantOf(position: Position): number;
  /** Without a variant, the text's own stands. */
  parseBoard(text: string, variant?: number): Position;
  formatBoard(position: Position): string;
  parseMoves(start: Position, text: string): Move[];
  formatMoves(start: Position, moves: readonly Move[]): string;
  wins(start: Position, moves: readonly Move[]): boolean;
  solve(position: Position, options: SolveOptions): Promise<Solution>;
  openSearch(memoryLimit: number): Promise<DealSearch>;
}
