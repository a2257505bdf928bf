/** What a page tells its script, in the body's `data-site`. Addresses are relative to the page. */
export interface Facts {
  readonly name: string;
  readonly variantName: string;
  readonly usualVariant: number;
  /** The page of each variant; none where they all share one. */
  readonly variantPages: Readonly<Partial<Record<string, string>>>;
  readonly root: string;
  readonly isFirstLanguage: boolean;
  readonly isOffline: boolean;
  readonly hasEditor: boolean;
}

/** What the generator tells the service worker. Paths are from the top of the site. */
export interface Build {
  /** Whether the owner has turned play offline off, so that the worker only clears up and leaves. */
  readonly isRetired: boolean;
  readonly languages: Readonly<Record<string, Record<'pages' | 'assets', readonly string[]>>>;
  /** Assets that are kept only once they have been used. */
  readonly onDemand: readonly string[];
}
