import { HEADING, MOVES_LABEL } from '../deal-text.js';
import { checkMoveCount, excerpt, FreecellError } from '../errors.js';
import { linesOf } from '../lines.js';
import type { Move } from '../rules.js';
import { type Dealt, STOCK } from './columns.js';
import type { StockGame } from './game.js';

/*
 * A move is where from, then where to: `35`, `w2`, `4h`, `hS6`. Column 10 is `0`. A lone `s` presses the stock. Where
 * several counts are legal the largest is meant, unless another follows, as in `35/2`.
 */
const MOVE = /^(10|\d|w|h[cdhs])[-–—>→]*(10|\d|h)(?:[/x×](\d{1,2}))?$/i;
const STOCK_MOVE = /^(?:[sd]|s-?w|w-?s)$/i;
const NUMBERING = /^\d+[.):]$/;
const MOVES_A_LINE = 16;

const usesStock = ({ from, to }: Move): boolean => from === STOCK || to === STOCK;

const pileOf = (text: string): string => (text === '0' ? '10' : text[0].toLowerCase() + text.slice(1).toUpperCase());

const largest = <Each extends Move>(moves: Each[]): Each | undefined => moves.sort((a, b) => b.count - a.count).at(0);

/** The legal move that a word means, if any; null if the word is no move at all. */
function read<Each extends Move>(legal: readonly Each[], word: string): Each | undefined | null {
  if (STOCK_MOVE.test(word)) return legal.find(usesStock);
  const [, from, to, count] = MOVE.exec(word) ?? [];
  if (!from) return null;
  return largest(
    legal.filter(
      (move) => move.from === pileOf(from) && move.to === pileOf(to) && (!count || move.count === Number(count)),
    ),
  );
}

/** Reads moves from a position. Throws a `FreecellError` that names the first one that is unknown or illegal. */
export function parseMoves<Position extends Dealt, Each extends Move>(
  game: StockGame<Position, Each>,
  start: Position,
  text: string,
): Each[] {
  const moves: Each[] = [];
  let position = start;
  linesOf(String(text)).forEach((row, index) => {
    if (MOVES_LABEL.test(row) || (!moves.length && HEADING.test(row))) return;
    for (const word of row.replace(/#.*/, '').split(/[\s,;"]+/)) {
      if (!word || NUMBERING.test(word)) continue;
      checkMoveCount(moves.length + 1);
      const move = read(game.legalMoves(position), word.replace(/\.$/, ''));
      const detail = { text: excerpt(word), line: index + 1, move: moves.length + 1 };
      if (move === null) throw new FreecellError('unknown-move', `"${detail.text}" is not a move.`, detail);
      if (!move) throw new FreecellError('illegal-move', `Move ${detail.move} (${detail.text}) is illegal.`, detail);
      moves.push(move);
      position = game.step(position, move).position;
    }
  });
  return moves;
}

export function formatMoves<Position extends Dealt, Each extends Move>(
  game: StockGame<Position, Each>,
  start: Position,
  moves: readonly Each[],
): string {
  let position = start;
  const words = moves.map((move, index) => {
    const plain = usesStock(move) ? STOCK : [move.from, move.to].map((pile) => (pile === '10' ? '0' : pile)).join('');
    const isPlain = read(game.legalMoves(position), plain)?.count === move.count;
    position = game.step(position, move).position;
    return (index ? (index % MOVES_A_LINE ? ' ' : '\n') : '') + (isPlain ? plain : `${plain}/${move.count}`);
  });
  return words.join('');
}
