import type { Notation } from '../core/dialect.js';
import type { Engine } from '../core/engine.js';
import { checkMoveCount, excerpt, FreecellError } from '../core/errors.js';
import { type Move, type Position, STOCK, usesStock } from '../core/position.js';
import { linesOf } from './lines.js';

/*
 * A move is its source pile, then its destination: `35`, `w2`, `4h`, `hS6`. Column 10 is `0`. A lone `s` deals from the
 * stock. If several numbers of cards could move, the largest is meant, unless a count follows, as in `35/2`.
 */
const MOVE = /^(10|[\dw]|h[cdhs])[-–—>→]*(10|[\dhw])(?:[/x×](\d{1,2}))?$/i;
const STOCK_MOVE = /^(?:[sd]|deal|s-?w|w-?s)$/i;
const NUMBERING = /^\d+[.):]$/;
const MOVES_A_LINE = 16;

/** Matches a heading such as "Deal #617" in any supported language, and captures the deal's number. */
const HEADING = /(?:(?:deal|game|гра|роздача|spiel|rozdanie)\s?(?:[#№]|nr\.?)?|[#№])\s?(\d+(?:[,\s]\d{3}\b)*)\b/i;
/** The line between a board and its moves. */
export const MOVES_LABEL: RegExp = /^\s*moves\b.*:\s*$/i;

const wordsIn = (text: string): string[] => text.split(/[\s,;"]+/).filter(Boolean);

const isMove = (word = ''): boolean => MOVE.test(word) || STOCK_MOVE.test(word);

/**
 * The deal number in a heading, and the rest of that line. In a list of moves, `deal 81` is not a heading: it is a deal
 * from the stock, followed by the move `81`.
 */
export function headingIn({ dialect }: Engine, line: string): { deal: string; rest: string } | undefined {
  const match = HEADING.exec(line);
  if (!match) return undefined;
  const [before, rest] = [line.slice(0, match.index), line.slice(match.index + match[0].length)];
  const earlier = wordsIn(before);
  const isPress = wordsIn(match[0]).every(isMove) && (earlier.some(isMove) || isMove(wordsIn(rest)[0]));
  const isInList = isPress || (earlier.length > 0 && earlier.every(isMove));
  return isInList && !dialect ? undefined : { deal: match[1], rest };
}

/** The moves at the end of a heading line. A single word that looks like a move is taken as part of the heading. */
function movesInHeading(rest: string): string {
  const words = wordsIn(rest);
  const tail = words.slice(words.findLastIndex((word) => !isMove(word)) + 1);
  return tail.length > 1 ? tail.join(' ') : '';
}

const pileOf = (text: string): string => (text === '0' ? '10' : text[0].toLowerCase() + text.slice(1).toUpperCase());

/** The legal move that a word means. Undefined if the move is illegal, and null if the word is not a move at all. */
function read<M extends Move>(legal: readonly M[], word: string): M | undefined | null {
  if (STOCK_MOVE.test(word)) return legal.find(usesStock);
  const [, from, to, count] = MOVE.exec(word) ?? [];
  if (!from) return null;
  return legal
    .filter((move) => move.from === pileOf(from) && move.to === pileOf(to) && (!count || move.count === Number(count)))
    .sort((a, b) => b.count - a.count)
    .at(0);
}

function parseMoves<P extends Position, M extends Move>(engine: Engine<P, M>, start: P, text: string): M[] {
  const moves: M[] = [];
  let position = start;
  linesOf(String(text)).forEach((row, index) => {
    if (MOVES_LABEL.test(row)) return;
    const heading = moves.length ? undefined : headingIn(engine, row);
    for (const word of wordsIn(heading ? movesInHeading(heading.rest) : row.replace(/#.*/, ''))) {
      if (NUMBERING.test(word)) continue;
      checkMoveCount(moves.length + 1);
      const move = read(engine.legalMoves(position), word.replace(/\.$/, ''));
      const detail = { text: excerpt(word), line: index + 1, move: moves.length + 1 };
      if (move === null) throw new FreecellError('unknown-move', `"${detail.text}" is not a move.`, detail);
      if (!move) throw new FreecellError('illegal-move', `Move ${detail.move} (${detail.text}) is illegal.`, detail);
      moves.push(move);
      position = engine.step(position, move).position;
    }
  });
  return moves;
}

function formatMoves<P extends Position, M extends Move>(engine: Engine<P, M>, start: P, moves: readonly M[]): string {
  let position = start;
  const words = moves.map((move, index) => {
    const plain = usesStock(move) ? STOCK : [move.from, move.to].map((pile) => (pile === '10' ? '0' : pile)).join('');
    const isPlain = read(engine.legalMoves(position), plain)?.count === move.count;
    position = engine.step(position, move).position;
    return (index ? (index % MOVES_A_LINE ? ' ' : '\n') : '') + (isPlain ? plain : `${plain}/${move.count}`);
  });
  return words.join('');
}

export const notationOf = <P extends Position, M extends Move>(engine: Engine<P, M>): Notation<P, M> =>
  engine.dialect?.notation ?? {
    parseMoves: (start, text) => parseMoves(engine, start, text),
    formatMoves: (start, moves) => formatMoves(engine, start, moves),
    movesInHeading,
  };
