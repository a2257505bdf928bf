import type { Coach } from '../coach/coach.js';
import { formatState } from '../formats/state.js';
import type { Owner } from '../play/owner.js';
import { keepMistake } from '../storage/puzzles.js';
import type { GameDescription } from './description.js';
import type { Questions } from './questions.js';

interface Ports {
  readonly owner: Pick<Owner, 'game' | 'stores'>;
  readonly questions: Pick<Questions, 'ask' | 'hasCoach'>;
}

/** The search outlives the position, since a player who has lost soon moves on. */
const MOST_MS = 10_000;

/** For a game that is known to be lost: finds the move that lost it, and keeps that as a puzzle for later. */
export function noteMistake({ engine, solver }: GameDescription, { owner, questions }: Ports): void {
  if (!solver?.hasPuzzles || !questions.hasCoach) return;
  const { origin, history } = owner.game;
  const steps = history.played;
  const signal = AbortSignal.timeout(MOST_MS);
  async function note(coach: Coach): Promise<void> {
    const { winnable, lost } = await coach.turningPoint({ start: origin.start, steps }, { signal });
    const moves = steps.slice(0, lost).map(({ move }) => move);
    if (lost && winnable === lost - 1) keepMistake(owner.stores.records, formatState(engine, origin, moves));
  }
  void questions.ask(note, signal);
}
