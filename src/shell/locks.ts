/** What the player may not change. The site's own calls are never held back. */
export interface Locks {
  /** Restart is the only new game. */
  readonly deal: boolean;
  readonly variant: boolean;
}

export type Lockable = { readonly locked?: string | null };

export const isLock = ({ locked }: Lockable): boolean => ['deal', 'variant', null, undefined].includes(locked);

/** A value that cannot be read locks all, since the site meant to lock something. */
export function locksOf({ locked }: Lockable): Locks {
  const variant = typeof locked === 'string';
  return { deal: variant && locked !== 'variant', variant };
}

/** Whether the player may leave a game of one variant for another game. */
export function mayOpen(host: Lockable, inHand: number, wanted: number | undefined): boolean {
  const { deal, variant } = locksOf(host);
  return !deal && (!variant || wanted === inHand);
}
