export const EXIT = { done: 0, noWin: 1, badInput: 2, unknown: 3, cannotWrite: 4 } as const;

/** A command's result, in both forms of output. */
export interface Report {
  readonly exit: number;
  readonly text: string;
  readonly json: object;
}

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;
