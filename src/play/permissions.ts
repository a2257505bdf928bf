import type { GameView } from './game.js';

/** What the player may do right now. Calls from the site's scripts are restricted only by `advice`. */
export interface Permissions {
  /** Get any help from the solver: hints, verdicts, the review and puzzles. */
  readonly advice: boolean;
  /** Have any board solved that the player enters. */
  readonly solveAny: boolean;
  /** Copy a board whose text would show its face-down cards. */
  readonly reveal: boolean;
  /** Leave this deal for another. Without it, Restart is the only new game. */
  readonly otherDeal: boolean;
  readonly otherVariant: boolean;
  /** Give commands to the game in hand. False while an exercise has the table. */
  readonly play: boolean;
  readonly undo: boolean;
  readonly redo: boolean;
  readonly hint: boolean;
  readonly pause: boolean;
}

/** Gives the present permissions. */
export type May = () => Permissions;

interface Facts {
  readonly site: { readonly locked?: string | null; readonly noHints: boolean };
  readonly hasSolver: boolean;
  readonly game: Pick<GameView, 'won' | 'moveCount' | 'canRedo'>;
  readonly inExercise: boolean;
}

export const isLock = (locked: unknown): boolean => ['deal', 'variant', null, undefined].includes(locked as string);

/** An unknown value of `locked` locks the deal too, since the site meant to lock something. */
export const locksDeal = (locked: unknown): boolean => typeof locked === 'string' && locked !== 'variant';
export function permissionsOf({ site: { locked, noHints }, hasSolver, game, inExercise }: Facts): Permissions {
  const advice = hasSolver && !noHints;
  const otherVariant = typeof locked !== 'string';
  const play = !inExercise;
  return {
    advice,
    solveAny: advice && !locksDeal(locked),
    reveal: !noHints,
    otherDeal: !locksDeal(locked),
    otherVariant,
    play,
    undo: play && game.moveCount > 0,
    redo: play && game.canRedo,
    hint: play && advice && !game.won,
    pause: play && !game.won,
  };
}

/** Whether the player may leave a game of the variant `inHand` for a game of the variant `wanted`. */
export const mayOpen = ({ otherDeal, otherVariant }: Permissions, inHand: number, wanted?: number): boolean =>
  otherDeal && (otherVariant || wanted === inHand);
