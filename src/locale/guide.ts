import type { Card } from '../core/cards.js';
import type { Position } from '../core/position.js';

/** Cards lying as in a column, or side by side. A blank is an empty place. */
export interface Picture {
  readonly stacked?: boolean;
  readonly cards: readonly (Card | '')[];
}

export type Block<Key extends string = string> =
  | { readonly text: Key; readonly picture?: Picture }
  | { readonly list: readonly Key[] }
  | { readonly keys: readonly (readonly [keys: string, meaning: Key])[] }
  | { readonly question: Key; readonly answer: Key };

/** How to play a game: its sections in order, as keys of its texts. */
export type Guide<Key extends string = string> = readonly (readonly [title: Key, ...blocks: Block<Key>[]])[];

export const CURSOR_KEYS = [
  ['← ↑ → ↓', 'keyArrows'],
  ['Enter Space', 'keyEnter'],
  ['Esc', 'keyEscape'],
] as const;

export const COMMAND_KEYS = [
  ['Z Y', 'keyUndo'],
  ['H W', 'keyHint'],
  ['N', 'keyNewGame'],
  ['F2 F3 F4', 'keyWindows'],
  ['P', 'keyPause'],
  ['R B', 'keyRead'],
  ['F', 'keyFind'],
] as const;

/** Each game has its own `answerHarder`. */
export const QUESTIONS = [
  { question: 'askLost', answer: 'answerLost' },
  { question: 'askSaved', answer: 'answerSaved' },
  { question: 'askRecords', answer: 'answerRecords' },
  { question: 'askDaily', answer: 'answerDaily' },
  { question: 'askMove', answer: 'answerMove' },
  { question: 'askHarder', answer: 'answerHarder' },
] as const;

/** A part of a guided first game: a position, the moves to make in it with what each teaches, and a last word. */
export interface Chapter<Key extends string = string> {
  readonly position: Position;
  readonly steps: readonly { readonly text: Key; readonly card: Card; readonly to: string }[];
  readonly closing: Key;
}

export type Lesson<Key extends string = string> = readonly Chapter<Key>[];
