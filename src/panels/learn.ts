import { html, type TemplateResult } from 'lit';
import { dailyPuzzle } from '../core/puzzles.js';
import { type T, wording, type Wording } from '../locale/translate.js';
import { today } from '../play/deals.js';
import type { Owner } from '../play/owner.js';
import { teach } from '../practice/stage.js';
import { button, icon, text } from '../shell/controls.js';
import type { Verdicts } from '../shell/verdicts.js';
import type { Puzzles } from '../storage/puzzles.js';
import type { InDialog, Panel } from './dialog.js';
import { menuStyles } from './styles/menu.js';

/** What a game with puzzles offers. */
export interface Puzzling {
  readonly record: () => Puzzles;
  readonly daily: () => unknown;
  readonly run: () => unknown;
  readonly mistakes: () => unknown;
}

interface Ports {
  readonly owner: Pick<Owner, 'game' | 'totals'>;
  readonly verdicts: Pick<Verdicts, 'watch'>;
  readonly dialogs: InDialog;
  readonly lesson?: () => unknown;
  readonly puzzling?: Puzzling;
}

/** Stroked paths, as in `ICONS`. */
const PICTURES = {
  lesson: 'M6 21V4h12l-3 4.5 3 4.5H6',
  daily:
    'M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8m0-5v2m0 14v2m-9-9h2m14 0h2M5.6 5.6 7 7m10 10 1.4 1.4m0-12.8L17 7M7 17l-1.4 1.4',
  run: 'M13 3 5 14h6l-1 7 8-11h-6z',
  mistakes: 'M4 4v5h5M4.5 9A8 8 0 1 1 4 13m8-5v4.5m0 3v.5',
  review: 'm3 17 5-6 4 3 8-9m-5 0h5v5M3 21h18',
  watch: 'M7 4.5v15l12-7.5z',
};

type Entry = readonly [picture: keyof typeof PICTURES, name: Wording, note: Wording, press: () => unknown];

function puzzleEntries({ record, daily, run, mistakes }: Puzzling, { atTable }: InDialog): Entry[] {
  const { streak, bestStreak, solved, mistakes: kept } = record();
  const isSolved = solved.includes(dailyPuzzle(today()));
  return [
    ['daily', teach('dailyPuzzle'), teach(isSolved ? 'dailySolved' : 'dailyNote'), atTable(daily)],
    [
      'run',
      teach('puzzleRun'),
      bestStreak ? teach('runRecord', { n: streak, best: bestStreak }) : teach('runNote'),
      atTable(run),
    ],
    ...(kept.length
      ? [['mistakes', teach('ownMistakes'), teach('mistakesNote', { n: kept.length }), atTable(mistakes)] as const]
      : []),
  ];
}

export function learnPanel({ owner, verdicts, dialogs, lesson, puzzling }: Ports): Panel {
  const { atTable } = dialogs;
  function entries(): Entry[] {
    const { moveCount, won, variant } = owner.game;
    const review: Entry = [
      'review',
      wording('review'),
      teach(won ? 'reviewNote' : 'reviewInPlayNote'),
      () => dialogs.open('review'),
    ];
    const watch: Entry = ['watch', wording('watch'), teach('watchNote'), atTable(() => verdicts.watch())];
    const others = [
      ...(moveCount ? [review] : []),
      ...(won ? [] : [watch]),
      ...(puzzling ? puzzleEntries(puzzling, dialogs) : []),
    ];
    if (!lesson) return others;
    const firstGame: Entry = ['lesson', teach('firstGame'), teach('firstGameNote'), atTable(lesson)];
    return owner.totals(variant).won ? [...others, firstGame] : [firstGame, ...others];
  }
  const body = (t: T): TemplateResult =>
    html`<div class="entries">
      ${entries().map(([picture, name, note, press]) =>
        button([icon(PICTURES[picture]), text(name(t)), html`<small class="aside">${text(note(t))}</small>`], press),
      )}
    </div>`;
  return { title: wording('learn'), styles: menuStyles, body };
}
