/** How a piece of work ended. The host reads these numbers. */
export const enum Outcome {
  Running,
  Solved,
  /** Every position within the stage's moves was seen. */
  Exhausted,
  /** A budget is spent. */
  Stopped,
}

/** Positions made since the search began, repeats included. It is the only clock that the search has. */
export let nodes: f64 = 0;
/** Only the tuner's build counts them. */
export let expansions: u32 = 0;
/** The node of the won position. */
export let winner: usize = 0;

export function resetNodes(): void {
  nodes = 0;
  if (isDefined(TRAINING)) expansions = 0;
}

export function countNodes(made: u32): void {
  nodes += made;
  if (isDefined(TRAINING)) expansions++;
}

export function win(node: usize): Outcome {
  winner = node;
  return Outcome.Solved;
}
