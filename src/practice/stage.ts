import type { Remark } from '../coach/habits.js';
import type { Step } from '../core/engine.js';
import type { HistoryView } from '../core/history.js';
import type { Move } from '../core/position.js';
import type { learnTexts, puzzleTexts } from '../locale/texts/learn/en.js';
import { wording, type T } from '../locale/translate.js';
import type { Announcer } from '../shell/announcer.js';
import type { GameDescription } from '../shell/description.js';
import type { Practice } from '../shell/practice.js';
import type { Questions } from '../shell/questions.js';
import type { Table } from '../table/table.js';

/** What any exercise is played on. */
export interface Stage {
  readonly game: Pick<GameDescription, 'engine' | 'words'>;
  readonly practice: Practice;
  readonly table: Pick<Table, 'point'>;
  readonly questions: Pick<Questions, 'ask'>;
  readonly announcer: Pick<Announcer, 'say' | 'notify' | 'meanwhile'>;
}

export type LearnKey = keyof typeof learnTexts | keyof typeof puzzleTexts;

/** A `wording` for the texts that come with the guide. */
export const teach = wording<LearnKey>;

export const sayRemarks = (t: T, remarks: readonly Remark[]): string =>
  remarks.map(({ key, ...facts }) => wording<string>(key, facts)(t)).join(' ');

/** Plays a move of an exercise, and speaks it. */
export function makeMove({ game, practice, announcer }: Stage, move: Move): Step {
  const { position } = practice.history as HistoryView;
  const step = practice.play(move);
  announcer.say((t) => game.words.sayStep(t, position, step));
  return step;
}
