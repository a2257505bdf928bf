/** What a page tells its script, in the game's `data-site`. Addresses are relative to the page. */
export interface Facts {
  readonly name: string;
  readonly variantName: string;
  readonly usualVariant: number;
  /** The page of each variant; none where they all share one. */
  readonly variantPages: Readonly<Partial<Record<string, string>>>;
  readonly root: string;
  readonly isFirstLanguage: boolean;
}
