import { html, type TemplateResult } from 'lit';
import { dailyPuzzle } from '../core/puzzles.js';
import { type T, wording, type Wording } from '../locale/translate.js';
import { today } from '../play/deals.js';
import { teach } from '../advice/tips.js';
import { button, icon, text } from '../shell/controls.js';
import type { GameDescription } from '../games/description.js';
import type { Panel, PanelPorts } from './dialog.js';
import { menuStyles } from './styles/menu.js';

type Ports = Pick<PanelPorts, 'owner' | 'may' | 'advisor' | 'practice' | 'dialogs'>;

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

function puzzleEntries({ owner, practice, dialogs: { atTable } }: Ports): Entry[] {
  const { streak, bestStreak, solved, mistakes } = owner.puzzles;
  const daily = dailyPuzzle(today());
  const dailyNote = teach(solved.includes(daily) ? 'dailySolved' : 'dailyNote');
  const runNote = bestStreak ? teach('runRecord', { n: streak, best: bestStreak }) : teach('runNote');
  const mistakesNote = teach('mistakesNote', { n: mistakes.length });
  const entries: Entry[] = [
    ['daily', teach('dailyPuzzle'), dailyNote, atTable(() => practice.showPuzzle(daily))],
    ['run', teach('puzzleRun'), runNote, atTable(() => practice.startPuzzleRun())],
  ];
  if (mistakes.length)
    entries.push([
      'mistakes',
      teach('ownMistakes'),
      mistakesNote,
      atTable(() => practice.tryMistakes(mistakes, 'learn')),
    ]);
  return entries;
}

export async function learnPanel({ texts, solver }: GameDescription, ports: Ports): Promise<Panel | undefined> {
  const { owner, may, advisor, practice, dialogs } = ports;
  if (!may().advice) return undefined;
  const lesson = (await texts.guide?.load())?.LESSON;
  const { atTable } = dialogs;
  function entries(): Entry[] {
    const { moveCount, won, variant } = owner.game;
    const review: Entry = [
      'review',
      wording('review'),
      teach(won ? 'reviewNote' : 'reviewInPlayNote'),
      () => dialogs.open('review'),
    ];
    const watch: Entry = ['watch', wording('watch'), teach('watchNote'), atTable(() => advisor.watch())];
    const others = [
      ...(moveCount ? [review] : []),
      ...(won ? [] : [watch]),
      ...(solver?.hasPuzzles ? puzzleEntries(ports) : []),
    ];
    if (!lesson) return others;
    const firstGame: Entry = [
      'lesson',
      teach('firstGame'),
      teach('firstGameNote'),
      atTable(() => practice.startLesson(lesson)),
    ];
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
