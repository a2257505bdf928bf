import { sayRemarks, sayTip, teach } from '../advice/tips.js';

import type { Mistake, Problem } from '../coach/problem.js';
import { History } from '../core/history.js';
import type { Move, Position } from '../core/position.js';
import { sentences } from '../locale/moves.js';
import type { Wording } from '../locale/translate.js';
import type { Context } from './context.js';

interface Frame {
  readonly before: Position;
  readonly move: Move;
  readonly label?: Wording;
  readonly comment: Wording;
}

/** Where the answer has no reason that says when it gains, so many moves of its line are shown. */
const USUAL_MOVES = 4;

/** Plays the answer's line up to its gain, and then the player's move with what follows it. `back` leaves the show. */
export function showMe(
  context: Context,
  problem: Problem,
  { played, sequel = [], why }: Mistake,
  back: () => unknown,
): void {
  const { game, stage, announcer, openViewer } = context;
  const { position, answer, line } = problem;

  /** The first move has the `label`, and the last has the `ending`. */
  function framesOf(moves: readonly Move[], label: Wording, ending?: Wording): Frame[] {
    const history = new History(game.engine, position, moves);
    return moves.map((move, index) => {
      const before = history.positionAt(index);
      const { text } = sayTip(game.words, before, !index && move === answer.move ? answer : { move });
      const last = index === moves.length - 1 ? ending : undefined;
      return {
        before,
        move,
        label: index ? undefined : label,
        comment: (t) => sentences(index ? '' : `${label(t)}:`, text(t), last?.(t) ?? ''),
      };
    });
  }

  // By the end of the sequel, every card that could still reach a foundation has done so.
  const outcome = why.at(-1)?.key === 'endsSoon' ? [{ key: 'endsAtOnce' }] : why.slice(-1);
  const frames = [
    ...framesOf([answer.move, ...line.slice(1, answer.reason?.n ?? USUAL_MOVES)], teach('betterMove')),
    ...framesOf([played, ...sequel], teach('youPlayed'), (t) => sayRemarks(t, sequel.length ? outcome : why)),
  ];
  let at = 0;
  let watched: AbortSignal | undefined;
  /** Setting a position up aborts the stage's signal too, and then the show goes on. */
  function setUp(start: Position): void {
    watched = undefined;
    stage.setUp(start);
    const signal = (watched = stage.signal);
    signal.addEventListener('abort', () => watched === signal && viewer.end());
  }
  function seek(count: number): void {
    const frame = frames[count - 1] as Frame | undefined;
    if (!frame || count !== at + 1 || frame.before === position) setUp(frame?.before ?? position);
    at = count;
    if (!frame) return;
    stage.play(frame.move);
    announcer.say(frame.comment);
  }
  stage.begin({ play: () => undefined, next: back, puzzle: problem.number });
  setUp(position);
  const viewer = openViewer({ frames, at: () => at, seek, comment: (index) => frames[index].comment, close: back });
}
